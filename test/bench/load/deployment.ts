import { setTimeout as sleep } from "node:timers/promises";
import { startCoordinator } from "../../support/coordinator.js";
import { eventually } from "../../support/waiting.js";
import { startZooKeeper } from "../../support/zookeeper.js";
import { hardware } from "../results.js";

/** ZooKeeper with production settings, and coordinators on it. */
export async function deploy(coordinatorCount: number, args: string[] = []) {
  console.log(hardware());
  const zooKeeper = await startZooKeeper({ production: true });
  const store = await zooKeeper.freshUrl();
  const coordinators = await Promise.all(
    Array.from({ length: coordinatorCount }, () => startCoordinator({ store, args })),
  );

  process.on("exit", (code) => {
    const complaints = coordinators.flatMap(({ log }) => log.filter(({ level }) => level !== "info"));
    if (code !== 0) for (const line of complaints.slice(-10)) console.log(`      logged: ${JSON.stringify(line)}`);
  });

  /** ZooKeeper's own counts. */
  async function counts() {
    const report = await eventually(() => zooKeeper.server.ask("mntr"), "ZooKeeper's counts");
    const field = (name: string) => Number(report.match(`zk_${name}_count\\s+(\\d+)`)![1]);
    return { nodes: field("znode"), watches: field("watch"), entries: field("ephemerals") };
  }

  return { zooKeeper, store, coordinators, counts };
}

/** How many seconds it took to come true, or undefined if it didn't in time. */
export async function secondsUntil(probe: () => Promise<boolean>, limitSeconds: number): Promise<number | undefined> {
  const startMs = performance.now();
  while (!(await probe())) {
    if (performance.now() - startMs > limitSeconds * 1000) return undefined;
    await sleep(250);
  }
  return (performance.now() - startMs) / 1000;
}
