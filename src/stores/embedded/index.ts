import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { CLOCK_DRIFT, type Timer } from "../../../clients/typescript/src/protocol/clock.js";
import type {
  Anchor,
  Append,
  Condition,
  Detail,
  Entry,
  Located,
  Move,
  Operation,
  Pin,
  Result,
  Store,
  StoreLimits,
  StoreOptions,
} from "../store.js";
import { own } from "./ownership.js";
import { Queues, type Stored } from "./queues.js";
import { loadState, saveState, type State } from "./state-file.js";

/** Fences are taken from the file this many at a time, so a crash skips some and a grant rarely waits for the disk. */
const FENCE_BLOCK = 1_000_000n;
const IDLE_CHECK_MS = 1000;
const DONE: Result = { kind: "done" };
const MISSING: Result = { kind: "missing" };

export async function openEmbeddedStore(dataDir: string, options: StoreOptions): Promise<Store> {
  const dir = resolve(dataDir);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  const release = await own(dir);
  try {
    return new EmbeddedStore(join(dir, "state.json"), options, release);
  } catch (error) {
    release();
    throw error;
  }
}

/** Queues in memory. The state file keeps only what must outlive the process: fences, pins, and that leases may run. */
class EmbeddedStore implements Store {
  readonly limits: StoreLimits = {
    batchOperations: 4096,
    batchBytes: Infinity,
    batchesInFlight: 2,
    anchorBytes: Infinity,
    anchors: 1,
  };
  private state: State;
  private readonly queues: Queues;
  private lastFence: bigint;
  private lastPlace = 0;
  /** Resolves when no lease of an earlier process can still run. */
  private readonly settled: Promise<void>;
  private isSettled = false;
  private timer: Timer;
  private checkedPlace = 0;

  constructor(
    private readonly path: string,
    private readonly options: StoreOptions,
    private readonly release: () => void,
  ) {
    const { clock, log, fenceFloor } = options;
    this.state = loadState(path);
    this.queues = new Queues(clock);
    for (const pin of this.state.pins) {
      this.queues.add({ ...pin, anchor: undefined, note: undefined, watches: undefined });
      this.lastPlace = Math.max(this.lastPlace, pin.place);
    }
    this.lastFence = this.state.fenceCeiling > fenceFloor ? this.state.fenceCeiling : fenceFloor;
    this.save({ fenceCeiling: this.lastFence });
    const waitMs = Math.ceil(this.state.outstandingMs * (1 + CLOCK_DRIFT));
    if (waitMs > 0)
      log.warn("the last run ended while locks were held; waiting until their leases are over", { waitMs });
    const { promise, resolve: settle } = Promise.withResolvers<void>();
    this.settled = promise;
    this.timer = clock.after(waitMs, () => {
      this.isSettled = true;
      this.checkIdle();
      settle();
    });
  }

  get id(): string {
    return this.state.id;
  }

  async openAnchor(): Promise<Anchor> {
    const { clock, anchorTimeoutMs } = this.options;
    await this.settled;
    const anchor: Anchor = {
      vouchedUntil: () => clock.now() + anchorTimeoutMs,
      commit: async (operations) => this.commit(anchor, operations),
      close: async () => this.queues.removeAnchor(anchor),
    };
    return anchor;
  }

  async read(name: string): Promise<Entry[]> {
    return this.queues.entries(name).map(({ id, place }) => ({ id, place }));
  }

  async describe(name: string, entries: readonly Entry[]): Promise<(Detail | undefined)[]> {
    return entries.map((entry) => {
      const stored = this.queues.find(name, entry);
      return stored && { fence: stored.fence, data: stored.data, note: stored.note };
    });
  }

  async sync(): Promise<void> {}

  watch(condition: Condition, hint: () => void): () => void {
    return this.queues.watch(condition, hint);
  }

  async list(prefix: string, after: string, limit: number): Promise<string[]> {
    // Sorting every name for each page would stall the heartbeats.
    let page: string[] = [];
    let last: string | undefined;
    for (const name of this.queues.names()) {
      if ((last !== undefined && name > last) || name <= after || !name.startsWith(prefix)) continue;
      if (page.push(name) < 2 * limit) continue;
      page = page.sort().slice(0, limit);
      last = page.at(-1);
    }
    return page.sort().slice(0, limit);
  }

  async listPins(): Promise<Located[]> {
    return [...this.queues.pins].map(({ name, id, place }) => ({ name, id, place }));
  }

  locate(name: string, entry?: Entry): string {
    return entry ? `embedded:${name}#${entry.id}` : `embedded:${name}`;
  }

  weigh(): number {
    return 0;
  }

  async close(): Promise<void> {
    this.timer.cancel();
    if (this.isSettled && this.queues.anchored === 0) this.trySave({ outstandingMs: 0, fenceCeiling: this.lastFence });
    this.release();
  }

  private commit(anchor: Anchor, operations: readonly Operation[]): Result[] {
    const pinsBefore = this.queues.pins.size;
    const results = operations.map((operation): Result => {
      if (operation.kind === "append") return this.append(anchor, operation);
      if (operation.kind === "move" || operation.kind === "pin") return this.copy(anchor, operation);
      const stored = this.queues.find(operation.entry.name, operation.entry);
      if (!stored) return MISSING;
      if (operation.kind === "mark") this.queues.mark(stored, operation.note);
      else this.queues.remove(stored);
      return DONE;
    });
    const hasPinned = operations.some(({ kind }) => kind === "pin");
    const refusal = hasPinned || this.queues.pins.size !== pinsBefore ? this.trySave({}) : undefined;
    // A pin that isn't on disk backs no grant. It stays in memory until it is reaped like any other.
    return refusal ? results.map((result, i) => (operations[i]?.kind === "pin" ? refusal : result)) : results;
  }

  private append(anchor: Anchor, { names, id, data }: Append): Result {
    const { fenceCeiling, outstandingMs } = this.state;
    if (this.lastFence >= fenceCeiling || outstandingMs < this.options.anchorTimeoutMs) {
      const refusal = this.trySave({
        fenceCeiling: this.lastFence + FENCE_BLOCK,
        outstandingMs: this.options.anchorTimeoutMs,
      });
      if (refusal) return refusal;
    }
    const fence = ++this.lastFence;
    const place = ++this.lastPlace;
    const placements = names.map((name) =>
      this.queues.append({ name, id, place, fence, data, anchor, note: undefined, watches: undefined }),
    );
    return { kind: "placed", fence, placements };
  }

  private copy(anchor: Anchor, { kind, from, id, data }: Move | Pin): Result {
    const sources = from.map((entry) => this.queues.find(entry.name, entry));
    if (sources.includes(undefined)) return MISSING;
    for (const source of sources as Stored[]) {
      if (kind === "pin" && this.queues.find(source.name, { id, place: source.place })) continue;
      const own = kind === "move" ? { anchor } : { anchor: undefined, note: undefined };
      this.queues.add({ ...source, id, data, watches: undefined, ...own });
      if (kind === "move") this.queues.remove(source);
    }
    return DONE;
  }

  /** After a quiet spell with nothing held, a crash needn't make the next start wait. */
  private checkIdle(): void {
    const isIdle = this.queues.anchored === 0 && this.checkedPlace === this.lastPlace;
    if (isIdle && this.state.outstandingMs > 0) this.trySave({ outstandingMs: 0 });
    this.checkedPlace = this.lastPlace;
    this.timer = this.options.clock.after(IDLE_CHECK_MS, () => this.checkIdle());
  }

  private save(change: Partial<State>): void {
    const pins = [...this.queues.pins].map(({ name, id, place, fence, data }) => ({ name, id, place, fence, data }));
    const state = { ...this.state, ...change, pins };
    // A write that fails may still have reached the disk, so the next append must write again.
    this.state = { ...this.state, fenceCeiling: this.lastFence };
    saveState(this.path, state);
    this.state = state;
  }

  private trySave(change: Partial<State>): Result | undefined {
    try {
      this.save(change);
      return undefined;
    } catch (error) {
      this.options.log.error("can't write the state file", { error: String(error) });
      return { kind: "refused", message: "the coordinator can't write its state file" };
    }
  }
}
