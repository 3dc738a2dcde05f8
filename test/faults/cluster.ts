import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Admin } from "../../clients/typescript/src/index.js";
import type { Backend } from "../support/backend.js";
import { Child } from "../support/child.js";
import { startCoordinator, type CoordinatorProcess } from "../support/coordinator.js";
import { startMysql } from "../support/mysql.js";
import { Proxy } from "../support/proxy.js";
import { startRedis } from "../support/redis.js";
import { ROOT, scratchDir } from "../support/scratch.js";
import { startEnsemble, type Ensemble } from "../support/zookeeper-ensemble.js";
import { startZooKeeper } from "../support/zookeeper.js";
import { nowMs, type Fact } from "./history.js";
import { startResource } from "./resource.js";

export const STORES = {
  zookeeper: () => startEnsemble({ proxied: true }),
  "one-zookeeper": () => startZooKeeper(),
  redis: () => startRedis(),
  mysql: () => startMysql(),
};

export type StoreKind = keyof typeof STORES;

export interface Timing {
  ttlMs: number;
  anchorTimeoutMs: number;
}

export interface Worker {
  id: string;
  child: Child;
  resumable: boolean;
  /** One to each coordinator. */
  links: Proxy[];
}

export interface Node {
  coordinator: CoordinatorProcess;
  /** One to each store server. */
  links: Proxy[];
}

const COORDINATORS = 3;
const WORKERS = 6;

/** A store, three coordinators, six client processes and a fenced resource, with a proxy on every link. */
export class Cluster {
  readonly nodes: Node[] = [];
  readonly workers: Worker[] = [];
  store!: Backend | Ensemble;
  url!: string;
  admin!: Admin;
  private readonly facts: Fact[] = [];
  private readonly journals = scratchDir("history");
  private resource!: Awaited<ReturnType<typeof startResource>>;
  private launched = 0;

  constructor(private readonly timing: Timing) {}

  get servers(): Pick<Backend, "port" | "kill" | "start" | "signal">[] {
    return "servers" in this.store ? this.store.servers : [this.store];
  }

  async start(kind: StoreKind): Promise<void> {
    this.store = await STORES[kind]();
    this.url = await this.store.freshUrl();
    this.resource = await startResource((fact) => this.facts.push(fact));
    for (let i = 0; i < COORDINATORS; i++) {
      const links = await Promise.all(this.servers.map(({ port }) => Proxy.to(port)));
      const store = this.url.replace(
        /127\.0\.0\.1:(\d+)/g,
        (_, port) => links[this.servers.findIndex((server) => server.port === Number(port))]!.address,
      );
      const args = ["--anchor-timeout", `${this.timing.anchorTimeoutMs}ms`, "--drain-timeout", "10s"];
      this.nodes.push({ links, coordinator: await startCoordinator({ store, args }) });
    }
    this.admin = new Admin(this.nodes.map(({ coordinator }) => coordinator.address));
    for (let i = 0; i < WORKERS; i++) {
      const links = await Promise.all(
        this.nodes.map((_, n) => Proxy.to(this.nodes[(i + n) % COORDINATORS]!.coordinator.port)),
      );
      this.workers.push(this.launch({ resumable: i % 2 === 0, links }));
    }
    await Promise.all(this.workers.map(({ child }) => child.prints(/connected/)));
  }

  /** A new client process, on the links of the one that it replaces. */
  launch({ resumable, links }: Pick<Worker, "resumable" | "links">): Worker {
    const id = `w${++this.launched}`;
    const plan = {
      worker: id,
      servers: links.map(({ address }) => address),
      resumable,
      ttlMs: this.timing.ttlMs,
      resourcePort: this.resource.port,
      journal: join(this.journals, id),
    };
    return {
      id,
      resumable,
      links,
      child: new Child(process.execPath, [join(ROOT, "test/faults/worker.js"), JSON.stringify(plan)]),
    };
  }

  record(fact: object): void {
    this.facts.push({ at: nowMs(), ...fact } as Fact);
  }

  /** The last few hundred lines that a worker wrote. */
  latest(worker: string) {
    const path = join(this.journals, worker);
    const lines = existsSync(path) ? readFileSync(path).subarray(-50_000).toString().split("\n") : [];
    return lines.slice(1, -1).map((line) => JSON.parse(line));
  }

  /** Everything recorded so far, in order of time. */
  history(): Fact[] {
    const lines = readdirSync(this.journals).flatMap((file) =>
      readFileSync(join(this.journals, file), "utf8").split("\n").slice(0, -1),
    );
    return [...this.facts, ...lines.map((line) => JSON.parse(line))].sort((a, b) => a.at - b.at);
  }

  async stop(): Promise<void> {
    const parts = [...this.workers, ...this.nodes];
    await Promise.all([
      ...this.workers.map(({ child }) => child.stop()),
      ...this.nodes.map(({ coordinator }) => coordinator.stop()),
    ]);
    await Promise.all([
      ...parts.flatMap(({ links }) => links.map((link) => link.close())),
      this.admin?.close(),
      this.store?.stop(),
    ]);
    this.resource?.stop();
  }
}
