import type { Timer } from "../../clients/typescript/src/protocol/clock.js";
import type { Berth, BerthRequest } from "../core/ports.js";
import { Batcher, type BatchOptions, type Job } from "./batcher.js";
import type { Store } from "./store.js";

/** The most that one claim's entries can weigh, with every byte of its names escaped. */
const CLAIM_BYTES = 24 * 1024;
const REOPEN_MS = 250;
const BERTH_RETRY_MS = 20;
const SPARE_MS = 30_000;

export interface PoolOptions extends BatchOptions {
  readonly anchorTimeoutMs: number;
}

/**
 * A coordinator's anchors. Claims fill one anchor before the next is used, which keeps batches large. An anchor is
 * given up when it is no longer vouched for: every lease on it has ended by then.
 */
export class Pool {
  onEnded: (berth: Berth) => void = () => {};
  /** Each with the timer that checks on it. */
  private readonly batchers = new Map<Batcher, Timer>();
  private current: Batcher | undefined;
  private requests: BerthRequest[] = [];
  /** Removes and marks that wait for any anchor. */
  private homeless: Job[] = [];
  private opening: Promise<void> | undefined;
  private failures = 0;
  private timer: Timer | undefined;
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly options: PoolOptions,
  ) {}

  get size(): number {
    return this.batchers.size;
  }

  get backlog(): number {
    let backlog = this.requests.length + this.homeless.length;
    for (const batcher of this.batchers.keys()) backlog += batcher.backlog;
    return backlog;
  }

  get isFull(): boolean {
    return this.batchers.size >= this.store.limits.anchors && !this.hasRoom(this.best());
  }

  vouchedUntil(): number {
    return this.best()?.vouchedUntil() ?? -Infinity;
  }

  /** Opens another anchor, unless one is being opened. Rejects if that fails, but keeps trying while one is needed. */
  grow(): Promise<void> {
    return (this.opening ??= this.open());
  }

  reserve(request: BerthRequest): void {
    if (this.requests.length > 0 || !this.berth(request)) {
      this.requests.push(request);
      this.later(BERTH_RETRY_MS);
    }
  }

  submit(job: Job, berth: Berth | undefined): void {
    if (berth && !berth.isEnded) return (berth as Batcher).submit(job);
    const { kind } = job.operation;
    if (kind !== "remove" && kind !== "mark") return this.options.clock.soon(() => job.done({ kind: "ended" }));
    const batcher = this.best();
    if (batcher) batcher.submit(job);
    else this.homeless.push(job);
  }

  /** No lease may be running. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.timer?.cancel();
    await Promise.all([...this.batchers.keys()].map((batcher) => this.retire(batcher)));
  }

  private get batchesInFlight(): number {
    let count = 0;
    for (const batcher of this.batchers.keys()) count += batcher.batchesInFlight;
    return count;
  }

  private hasRoom(batcher: Batcher | undefined): boolean {
    return batcher !== undefined && batcher.usedBytes + CLAIM_BYTES <= this.store.limits.anchorBytes;
  }

  /** Where the next claim goes: the anchor in use while it is sound, or else the best vouched, with room if any has. */
  private best(): Batcher | undefined {
    const { clock, anchorTimeoutMs } = this.options;
    const { current } = this;
    if (
      current &&
      this.hasRoom(current) &&
      (this.batchers.size === 1 || current.vouchedUntil() > clock.now() + anchorTimeoutMs / 2)
    ) {
      return current;
    }
    const all = [...this.batchers.keys()].sort((a, b) => b.vouchedUntil() - a.vouchedUntil());
    return (this.current = all.find((batcher) => this.hasRoom(batcher)) ?? all[0]);
  }

  private berth(request: BerthRequest): boolean {
    const batcher = this.best();
    if (!batcher || !this.hasRoom(batcher)) {
      this.replenish();
      return false;
    }
    if (batcher.vouchedUntil() < request.neededUntilMs) return false;
    request.berthed(batcher, batcher.occupy(request.names));
    return true;
  }

  private replenish(): void {
    if (this.isClosed || this.opening || this.batchers.size >= this.store.limits.anchors) return;
    if (!this.hasRoom(this.best())) this.grow().catch(() => {});
  }

  private later(delayMs: number): void {
    if (this.isClosed) return;
    this.timer ??= this.options.clock.after(delayMs, () => {
      this.timer = undefined;
      this.serve();
    });
  }

  private serve(): void {
    const waiting = this.requests;
    this.requests = [];
    const unserved = waiting.findIndex((request) => !this.berth(request));
    if (unserved >= 0) this.requests = waiting.slice(unserved).concat(this.requests);
    if (this.requests.length > 0) this.later(BERTH_RETRY_MS);
    for (const job of this.homeless.splice(0)) this.submit(job, undefined);
  }

  private async open(): Promise<void> {
    const { clock, log } = this.options;
    let batcher: Batcher | undefined;
    try {
      const anchor = await this.store.openAnchor(() => batcher && this.giveUp(batcher, "the store ended it"));
      this.opening = undefined;
      if (this.isClosed) return await anchor.close();
      batcher = new Batcher(this.store, anchor, this.options, () => this.batchesInFlight);
    } catch (error) {
      if (this.isClosed) throw error;
      if (this.failures++ === 0) log.warn("can't open an anchor in the store; still trying", { error: String(error) });
      this.timer?.cancel();
      this.timer = clock.after(REOPEN_MS, () => {
        this.timer = this.opening = undefined;
        this.replenish();
        this.serve();
      });
      throw error;
    }
    if (this.failures > 0) log.info("the store is back");
    this.failures = 0;
    this.tend(batcher, clock.now());
    this.serve();
  }

  private tend(batcher: Batcher, usedAtMs: number): void {
    const { clock } = this.options;
    const timer = clock.after(Math.min(SPARE_MS, batcher.vouchedUntil() - clock.now()), () => {
      const nowMs = clock.now();
      const isSpare = batcher.usedBytes === 0 && batcher !== this.best();
      if (batcher.vouchedUntil() <= nowMs) this.giveUp(batcher, "the store could not vouch for it in time");
      else if (isSpare && nowMs - usedAtMs >= SPARE_MS) void this.retire(batcher);
      else this.tend(batcher, isSpare ? usedAtMs : nowMs);
    });
    this.batchers.set(batcher, timer);
  }

  private giveUp(batcher: Batcher, cause: string): void {
    if (batcher.isEnded) return;
    this.options.log.warn(`an anchor ended, and its claims with it: ${cause}`);
    void this.retire(batcher);
    this.onEnded(batcher);
    this.replenish();
  }

  private retire(batcher: Batcher): Promise<void> {
    this.batchers.get(batcher)?.cancel();
    this.batchers.delete(batcher);
    if (this.current === batcher) this.current = undefined;
    for (const job of batcher.end()) if (!this.isClosed) this.submit(job, batcher);
    return batcher.anchor.close();
  }
}
