import type { Berth, BerthRequest, Need, Outcome, StorePort } from "../core/ports.js";
import { Pool, type PoolOptions } from "./pool.js";
import { Retrier } from "./retry.js";
import type { Condition, Detail, Entry, Located, Operation, Store } from "./store.js";

/** Any store, as the core sees it: anchors pooled, writes batched, and every call retried to a definite answer. */
export class Gateway implements StorePort {
  private readonly pool: Pool;
  private readonly retrier: Retrier;

  constructor(
    readonly store: Store,
    private readonly options: PoolOptions,
  ) {
    this.pool = new Pool(store, options);
    this.retrier = new Retrier(options.clock, options.log);
  }

  /** Opens the first anchor. */
  start(): Promise<void> {
    return this.pool.grow();
  }

  /** Closes the anchors, and so frees every entry. No lease may be running. The store itself stays open. */
  close(): Promise<void> {
    this.retrier.stop();
    return this.pool.close();
  }

  get id(): string {
    return this.store.id;
  }

  get isHealthy(): boolean {
    return this.pool.vouchedUntil() - this.options.clock.now() > this.options.anchorTimeoutMs / 4;
  }

  get isFull(): boolean {
    return this.pool.isFull;
  }

  get backlog(): number {
    return this.pool.backlog;
  }

  get anchors(): number {
    return this.pool.size;
  }

  get onAnchorEnded(): (berth: Berth) => void {
    return this.pool.onEnded;
  }

  set onAnchorEnded(listener: (berth: Berth) => void) {
    this.pool.onEnded = listener;
  }

  vouchedUntil(): number {
    return this.pool.vouchedUntil();
  }

  reserve(request: BerthRequest): void {
    this.pool.reserve(request);
  }

  submit(operation: Operation, berth: Berth | undefined, done: (outcome: Outcome) => void, need?: Need): void {
    this.pool.submit({ operation, done, need }, berth);
  }

  read(name: string, done: (entries: Entry[]) => void): void {
    this.retrier.run(() => this.store.read(name), done);
  }

  describe(name: string, entries: readonly Entry[], done: (details: (Detail | undefined)[]) => void): void {
    this.retrier.run(() => this.store.describe(name, entries), done);
  }

  sync(done: () => void): void {
    this.retrier.run(() => this.store.sync(), done);
  }

  listPins(done: (pins: Located[]) => void): void {
    this.retrier.run(() => this.store.listPins(), done);
  }

  watch(condition: Condition, hint: () => void): () => void {
    return this.store.watch(condition, hint);
  }

  locate(name: string, entry?: Entry): string {
    return this.store.locate(name, entry);
  }
}
