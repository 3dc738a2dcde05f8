import { once } from "node:events";
import { connect, createServer, type AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "./backend.js";
import { freePort } from "./ports.js";
import { Proxy } from "./proxy.js";
import { eventually } from "./waiting.js";
import { ZooKeeperServer, type ZooKeeperOptions } from "./zookeeper-server.js";
import { storesOn } from "./zookeeper.js";

const MEMBERS = [0, 1, 2];

export interface EnsembleOptions extends ZooKeeperOptions {
  /** Routes the links between the servers through proxies, which `isolate` needs. */
  proxied?: boolean;
}

export interface Ensemble extends Pick<Backend, "freshUrl" | "leftovers" | "deleteByHand" | "stop"> {
  /** Each has `port`, `kill`, `start` (which waits for a quorum), `launch` (which doesn't) and `signal`. */
  readonly servers: ZooKeeperServer[];
  /** Waits until there is one, and only one. */
  leader(): Promise<ZooKeeperServer>;
  followers(): Promise<ZooKeeperServer[]>;
  /** Silences a server's links to the other two. Its clients still reach it. */
  isolate(server: ZooKeeperServer): void;
  heal(): void;
}

/** Three servers. `freshUrl` lists them all, each as `127.0.0.1:<port>`. */
export async function startEnsemble(options: EnsembleOptions = {}): Promise<Ensemble> {
  const ports = new Set<number>();
  while (ports.size < 3 * MEMBERS.length) ports.add(await freePort());
  const [clientPorts, quorumPorts, electionPorts] = MEMBERS.map((kind) => [...ports].slice(3 * kind, 3 * kind + 3));
  const links: { ends: number[]; proxy: Proxy }[] = [];

  async function route(from: number, to: number, port: number): Promise<number> {
    if (!options.proxied || from === to) return port;
    const proxy = await Proxy.to(port);
    links.push({ ends: [from, to], proxy });
    return proxy.port;
  }

  const relayPorts = options.proxied ? await Promise.all(quorumPorts!.map(patientRelay)) : quorumPorts!;
  const servers: ZooKeeperServer[] = [];
  for (const from of MEMBERS) {
    const config = { ...options.config };
    for (const to of MEMBERS) {
      const quorumPort = await route(from, to, from === to ? quorumPorts![to]! : relayPorts[to]!);
      config[`server.${to + 1}`] = `127.0.0.1:${quorumPort}:${await route(from, to, electionPorts![to]!)}`;
    }
    servers.push(new ZooKeeperServer(clientPorts![from]!, { ...options, config }, from + 1));
  }
  await Promise.all(servers.map((server) => server.start()));

  async function inMode(mode: string): Promise<ZooKeeperServer[]> {
    const modes = await Promise.all(servers.map((server) => server.mode()));
    return servers.filter((_, index) => modes[index] === mode);
  }

  async function soleLeader() {
    const leaders = await inMode("leader");
    return leaders.length === 1 && leaders[0];
  }

  return {
    servers,
    ...storesOn(clientPorts!),
    leader: async () => (await eventually(soleLeader, "a ZooKeeper leader", 60_000)) as ZooKeeperServer,
    followers: () => inMode("follower"),
    isolate(server) {
      if (!options.proxied) throw new Error("start the ensemble with `proxied` to isolate a server");
      for (const { ends, proxy } of links) if (ends.includes(servers.indexOf(server))) proxy.silence();
    },
    heal: () => links.forEach(({ proxy }) => proxy.heal()),
    async stop() {
      await Promise.all([...servers.map((server) => server.kill()), ...links.map(({ proxy }) => proxy.close())]);
    },
  };
}

/**
 * A follower dials a new leader a moment before it listens, and redials only if refused. A proxy accepts and then hangs
 * up, which stalls the election for all of initLimit, so this redials in the follower's place.
 */
async function patientRelay(port: number): Promise<number> {
  const relay = createServer({ noDelay: true }, async (near) => {
    near.on("error", () => {});
    for (let tries = 0; tries < 100 && !near.destroyed; tries++) {
      const far = connect({ port, host: "127.0.0.1", noDelay: true });
      try {
        await once(far, "connect");
      } catch {
        await sleep(30);
        continue;
      }
      near.on("close", () => far.destroySoon()).pipe(far);
      far.on("error", () => {}).on("close", () => near.destroySoon());
      return void (near.destroyed ? far.destroy() : far.pipe(near));
    }
    near.destroy();
  });
  await once(relay.unref().listen(0, "127.0.0.1"), "listening");
  return (relay.address() as AddressInfo).port;
}
