import { setTimeout as sleep } from "node:timers/promises";
import type { Direction, Proxy } from "../support/proxy.js";
import type { Cluster, Node, Worker } from "./cluster.js";

const pick = <T>(list: readonly T[]): T => list[Math.floor(Math.random() * list.length)]!;
const SILENCES: Record<string, Direction[]> = {
  silent: ["up", "down"],
  "deaf (one way)": ["down"],
  "mute (one way)": ["up"],
};

/** Does its harm, waits for `lasting`, and undoes it. */
type Fault<Target> = (target: Target, lasting: () => Promise<void>) => Promise<void>;

async function freeze(process: { signal(signal: "SIGSTOP" | "SIGCONT"): void }, lasting: () => Promise<void>) {
  process.signal("SIGSTOP");
  await lasting();
  process.signal("SIGCONT");
}

function linkFaults<Target extends { links: Proxy[] }>(what: string, beforeBreak: (target: Target) => void) {
  const faults: Record<string, Fault<Target>> = {
    async [`reset ${what}`](target) {
      beforeBreak(target);
      for (const link of target.links) link.reset();
    },
    async [`cut a reply on ${what}`](target, lasting) {
      // In the filter, not by `cutNextReply`, so that the history has the moment at which it happens.
      for (const link of target.links) {
        link.filter = (chunk, direction) => {
          if (direction === "up") return chunk;
          link.filter = () => Buffer.alloc(0);
          beforeBreak(target);
          setImmediate(() => {
            link.reset();
            link.filter = undefined;
          });
          return chunk.subarray(0, chunk.length >> 1);
        };
      }
      await lasting();
      for (const link of target.links) link.filter = undefined;
    },
  };
  for (const [name, directions] of Object.entries(SILENCES)) {
    faults[`${name} ${what}`] = async ({ links }, lasting) => {
      // Sometimes one link is spared, so that there is somewhere to go.
      for (const link of Math.random() < 0.5 ? links : links.slice(0, 2)) link.silence(...directions);
      await lasting();
      for (const link of links) link.heal();
    };
  }
  return faults;
}

/** Injects faults that overlap, each lasting from a blink to well past a lease and an anchor. */
export class Nemesis {
  readonly counts = new Map<string, number>();
  /** Coordinators that were found dead, or didn't stop cleanly. */
  readonly crashes: string[] = [];
  private readonly busy = new Set<unknown>();
  private readonly plays: (() => Promise<void> | undefined)[] = [];

  constructor(
    private readonly cluster: Cluster,
    private readonly longestMs: number,
  ) {
    const slots = cluster.workers.map((_, slot) => slot);
    this.add(this.workerFaults(), slots, (slot) => cluster.workers[slot]!);
    this.add(this.nodeFaults(), cluster.nodes, (node) => node);
    this.add(this.storeFaults(), ["store"], () => undefined);
    this.add(
      { revoke: () => this.revoke(false), "revoke by force": () => this.revoke(true) },
      ["operator"],
      () => undefined,
    );
  }

  /** Goes through all the faults in a new order each time. Resolves when every one has been undone. */
  async run(durationMs: number, gapMs: number): Promise<void> {
    const running: Promise<void>[] = [];
    let deck: typeof this.plays = [];
    for (const endMs = performance.now() + durationMs; performance.now() < endMs;) {
      if (deck.length === 0)
        deck = this.plays
          .map((play) => ({ play, key: Math.random() }))
          .sort((a, b) => a.key - b.key)
          .map(({ play }) => play);
      const played = deck.pop()!();
      if (played) running.push(played);
      await sleep(played ? 2 * Math.random() * gapMs : 20);
    }
    await Promise.all(running);
  }

  /** Stops a coordinator and starts it again. */
  async restart({ coordinator }: Node, signal: "SIGKILL" | "SIGTERM", lasting = async () => {}): Promise<void> {
    const exit = await coordinator.stop(signal);
    if (exit !== (signal === "SIGKILL" ? signal : 0))
      this.crashes.push(`exit ${exit}: ${coordinator.child.stderr.slice(-2000)}`);
    await lasting();
    // It refuses to start while its store is out of reach.
    for (let tries = 1; ; tries++) {
      const failure = await coordinator.start().then(
        () => undefined,
        (error) => error,
      );
      if (!failure) return;
      await coordinator.stop();
      if (tries === 20 || /\n\s+at /.test(coordinator.child.stderr)) throw failure;
      await sleep(500);
    }
  }

  private add<Key, Target>(faults: Record<string, Fault<Target>>, keys: Key[], targetOf: (key: Key) => Target): void {
    for (const [name, fault] of Object.entries(faults)) {
      this.plays.push(() => {
        const key = pick(keys.filter((each) => !this.busy.has(each)));
        if (key === undefined) return undefined;
        this.busy.add(key);
        this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
        this.cluster.record({ kind: "fault", fault: `${name} (${keys.indexOf(key)})` });
        return fault(targetOf(key), () => sleep(Math.random() * this.longestMs)).finally(() => this.busy.delete(key));
      });
    }
  }

  private workerFaults(): Record<string, Fault<Worker>> {
    const { cluster } = this;
    const cut = (worker: Worker) => cluster.record({ kind: "cut", worker: worker.id });
    return {
      async "kill a client"(worker) {
        cut(worker);
        if ((await worker.child.stop()) !== "SIGKILL") throw new Error(`a client crashed: ${worker.child.stderr}`);
        cluster.workers[cluster.workers.indexOf(worker)] = cluster.launch(worker);
      },
      "freeze a client": ({ child }, lasting) => freeze(child, lasting),
      ...linkFaults("a client's links", cut),
    };
  }

  private nodeFaults(): Record<string, Fault<Node>> {
    return {
      "kill a coordinator": (node, lasting) => this.restart(node, "SIGKILL", lasting),
      "drain a coordinator": (node) => this.restart(node, "SIGTERM"),
      "freeze a coordinator": ({ coordinator }, lasting) => freeze(coordinator.child, lasting),
      ...linkFaults<Node>("a coordinator's links to the store", () => {}),
    };
  }

  private storeFaults(): Record<string, Fault<undefined>> {
    const { store } = this.cluster;
    const follower = async () => {
      const leader = "servers" in store && (await store.leader());
      return pick(this.cluster.servers.filter((server) => server !== leader));
    };
    const roles =
      "servers" in store ? { "the leader": () => store.leader(), "a follower": follower } : { "the store": follower };
    const faults: Record<string, Fault<undefined>> = {};
    for (const [role, find] of Object.entries(roles)) {
      faults[`freeze ${role}`] = async (_, lasting) => freeze(await find(), lasting);
      faults[`kill ${role}`] = async (_, lasting) => {
        const server = await find();
        await server.kill();
        await lasting();
        await server.start();
      };
      if (!("servers" in store)) continue;
      faults[`cut ${role} off from the other servers`] = async (_, lasting) => {
        store.isolate(await find());
        await lasting();
        store.heal();
      };
    }
    return faults;
  }

  private async revoke(force: boolean): Promise<void> {
    const { admin } = this.cluster;
    try {
      const { locks } = await admin.listPage();
      const holder = pick(locks)?.holder;
      if (!holder) return;
      if (force) this.cluster.record({ kind: "forced", fence: String(holder.fence) });
      await admin.revoke(holder.name, { fence: holder.fence, force });
    } catch (error) {
      if (!["UNREACHABLE", "STORE_UNAVAILABLE"].includes(error.reason)) throw error;
    }
  }
}
