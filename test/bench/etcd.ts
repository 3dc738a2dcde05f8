import { join } from "node:path";
import { Child } from "../support/child.js";
import { freePort } from "../support/ports.js";
import { scratchDir } from "../support/scratch.js";
import { BUILT } from "./driver.js";

export const ETCD = join(BUILT, "etcd");

/** A cluster on loopback with etcd's defaults, which sync every commit to disk. */
export async function startEtcd(size: number): Promise<{ members: Child[]; addresses: string[] }> {
  const ports = new Set<number>();
  while (ports.size < 2 * size) ports.add(await freePort());
  const all = [...ports].map((port) => `127.0.0.1:${port}`);
  const [addresses, peers] = [all.slice(0, size), all.slice(size)];
  const cluster = peers.map((peer, index) => `m${index}=http://${peer}`).join(",");
  const members = addresses.map(
    (address, index) =>
      new Child(ETCD, [
        ...[`--name=m${index}`, `--data-dir=${scratchDir("etcd")}`, `--initial-cluster=${cluster}`],
        ...[`--listen-client-urls=http://${address}`, `--advertise-client-urls=http://${address}`],
        ...[`--listen-peer-urls=http://${peers[index]}`, `--initial-advertise-peer-urls=http://${peers[index]}`],
        // It would otherwise spend time on logging each request that queued for 100 ms.
        ...["--warning-apply-duration=1m", "--warning-unary-request-duration=1m"],
      ]),
  );
  await Promise.all(members.map((member) => member.prints(/serving client traffic/)));
  return { members, addresses };
}
