import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startCoordinator, type CoordinatorProcess } from "../support/coordinator.js";
import { startMysql } from "../support/mysql.js";
import { startRedis } from "../support/redis.js";
import { eventually } from "../support/waiting.js";
import { startEnsemble } from "../support/zookeeper-ensemble.js";
import { byHand, rootOf, startZooKeeper } from "../support/zookeeper.js";
import { BUILT, Worker } from "./driver.js";
import { startEtcd } from "./etcd.js";

export type Setting = "zookeeper" | "ensemble" | "redis" | "mysql";

export interface Servers {
  /** What a peer library dials. */
  targets: string[];
  pids: number[];
  stop(): Promise<unknown>;
}

interface Store extends Servers {
  freshUrl(): Promise<string>;
  /** For a store that keeps something of a name after its last release. */
  emptied?(url: string): Promise<unknown>;
}

/** Directly under a ZooKeeper store's root. */
const OWN_NODES = 1;
const LOCK_TABLE = "CREATE TABLE locks (name VARBINARY(255) PRIMARY KEY, owner VARBINARY(64) NOT NULL) ENGINE=InnoDB";

function zooKeeperStore(store, servers): Store {
  const targets = servers.map(({ port }) => `127.0.0.1:${port}`);
  // Its CPU time wouldn't tell: the server spends minutes on the folders that Curator leaves.
  const emptied = (url: string) =>
    byHand(targets[0], (client) => {
      const exists = promisify(client.exists).bind(client);
      return eventually(async () => (await exists(rootOf(url))).numChildren === OWN_NODES, "idle folders to go");
    });
  return { ...store, targets, pids: servers.map(({ pid }) => pid), emptied };
}

/** Every one of them syncs each commit to disk. */
const STORES: Record<Setting, () => Promise<Store>> = {
  async zookeeper() {
    const store = await startZooKeeper({ production: true });
    return zooKeeperStore(store, [store.server]);
  },
  async ensemble() {
    const store = await startEnsemble({ production: true });
    return zooKeeperStore(store, store.servers);
  },
  async redis() {
    const store = await startRedis({ durability: "synced" });
    const pid = Number(String(await store.call(["INFO", "server"])).match(/process_id:(\d+)/)![1]);
    return { ...store, targets: [`redis://127.0.0.1:${store.port}`], pids: [pid] };
  },
  async mysql() {
    const store = await startMysql({ durability: "synced" });
    const url = await store.freshUrl();
    await store.query(LOCK_TABLE, url);
    const [{ file }] = await store.query("SELECT @@pid_file AS file");
    return { ...store, targets: [url], pids: [Number(readFileSync(String(file), "utf8"))] };
  },
};

/** The processes of one setting. Each starts when it is first needed, and then stays, warm, until `close`. */
export class Stage {
  /** The contenders that have had their long warm-up. */
  readonly warmed = new Set<string>();
  private readonly started = new Map<string, Promise<unknown>>();
  private readonly stops: (() => Promise<unknown>)[] = [];

  constructor(
    readonly setting: Setting,
    private readonly profile: boolean,
  ) {}

  store(): Promise<Store> {
    return this.server("store", STORES[this.setting]);
  }

  etcd(): Promise<Servers> {
    return this.server("etcd", async () => {
      const { members, addresses } = await startEtcd(this.setting === "ensemble" ? 3 : 1);
      const stop = () => Promise.all(members.map((member) => member.stop()));
      return { targets: addresses, pids: members.map((member) => member.process.pid!), stop };
    });
  }

  /** The first `count` of the coordinators that share one store. */
  async coordinators(count: number): Promise<CoordinatorProcess[]> {
    const store = await this.once("url", async () => (await this.store()).freshUrl());
    return Promise.all(
      Array.from({ length: count }, (_, index) => this.coordinator(`coordinator-${index + 1}`, { store })),
    );
  }

  coordinator(name: string, options): Promise<CoordinatorProcess> {
    return this.once(name, async () => {
      const profiling = ["--cpu-prof", `--cpu-prof-dir=${BUILT}`, `--cpu-prof-name=${this.setting}-${name}.cpuprofile`];
      const coordinator = await startCoordinator({ ...options, nodeArgs: this.profile ? profiling : [] });
      this.stops.push(async () => {
        // Only a clean exit writes the profile.
        await coordinator.stop(this.profile ? "SIGTERM" : "SIGKILL");
        if (this.profile) console.log(`profile: ${join(BUILT, `${this.setting}-${name}.cpuprofile`)}`);
      });
      return coordinator;
    });
  }

  driver(name: string, command: string[]): Promise<Worker> {
    return this.server(`driver ${name}`, async () => new Worker(command));
  }

  once<T>(name: string, make: () => Promise<T>): Promise<T> {
    if (!this.started.has(name)) this.started.set(name, make());
    return this.started.get(name) as Promise<T>;
  }

  async close(): Promise<void> {
    for (const stop of this.stops.splice(0).reverse()) await stop();
  }

  private server<T extends Pick<Servers, "stop">>(name: string, start: () => Promise<T>): Promise<T> {
    return this.once(name, async () => {
      const server = await start();
      this.stops.push(() => server.stop());
      return server;
    });
  }
}
