import type { Clock, Timer } from "../../clients/typescript/src/protocol/clock.js";
import type { Berth, Need, Outcome } from "../core/ports.js";
import { recover } from "./recovery.js";
import { Retrier } from "./retry.js";
import type { Anchor, Log, Operation, Store } from "./store.js";

const LINGER_MS = 4;

export interface Job {
  readonly operation: Operation;
  readonly done: (outcome: Outcome) => void;
  readonly need: Need | undefined;
}

export interface BatchOptions {
  readonly clock: Clock;
  readonly log: Log;
  /** For metrics. */
  readonly committed?: ((operations: number, tookMs: number) => void) | undefined;
}

/** Group commit on one anchor: whatever is ready goes in one batch, at once unless all of it can linger. */
export class Batcher implements Berth {
  isEnded = false;
  /** The weight of the entries that have room reserved here. */
  usedBytes = 0;
  /** Releases and moves go before new claims, so that load can't keep a lock from being freed or saved. */
  private readonly urgent: Job[] = [];
  private readonly bulk: Job[] = [];
  private readonly appends: Job[] = [];
  private readonly inFlight: Job[][] = [];
  /** Jobs whose outcome is unknown. Nothing is sent until it is known. */
  private doubtful: Job[] = [];
  private isDue = false;
  /** Set while all that waits can linger. */
  private lingering: Timer | undefined;
  private readonly retrier: Retrier;

  constructor(
    private readonly store: Store,
    readonly anchor: Anchor,
    private readonly options: BatchOptions,
    /** How many batches all the coordinator's anchors have in flight. */
    private readonly allInFlight: () => number,
  ) {
    this.retrier = new Retrier(options.clock, options.log);
  }

  get backlog(): number {
    return this.urgent.length + this.bulk.length + this.appends.length;
  }

  get batchesInFlight(): number {
    return this.inFlight.length;
  }

  vouchedUntil(): number {
    return this.isEnded ? -Infinity : this.anchor.vouchedUntil();
  }

  /** Returns the room that it reserved. */
  occupy(names: readonly string[]): number {
    let bytes = 0;
    for (const name of names) bytes += this.store.weigh(name);
    this.usedBytes += bytes;
    return bytes;
  }

  vacate(room: number): void {
    this.usedBytes -= room;
  }

  submit(job: Job): void {
    (job.operation.kind === "append" ? this.appends : job.need?.isBulk ? this.bulk : this.urgent).push(job);
    const { batchOperations } = this.store.limits;
    // The store can work on a full batch while the rest of this turn's input is read.
    if (this.backlog === batchOperations) queueMicrotask(() => this.dispatch(batchOperations));
    if (!job.need?.canLinger) this.schedule();
    else if (this.backlog === 1 && !this.isDue)
      this.lingering ??= this.options.clock.after(LINGER_MS, () => this.schedule());
  }

  /** Returns the jobs that got no answer. */
  end(): Job[] {
    this.isEnded = true;
    this.retrier.stop();
    this.lingering?.cancel();
    return [...this.doubtful, ...this.inFlight.flat(), ...this.takeAll()];
  }

  private schedule(): void {
    this.lingering?.cancel();
    this.lingering = undefined;
    if (this.isDue) return;
    this.isDue = true;
    this.options.clock.soon(() => {
      this.isDue = false;
      this.dispatch();
    });
  }

  /** Sends batches for as long as there is room and `least` jobs wait. */
  private dispatch(least = 1): void {
    while (this.backlog >= least && this.doubtful.length === 0 && this.hasRoom) {
      const wanted: Job[] = [];
      const withdrawn: Job[] = [];
      for (const job of this.take()) (job.need?.isWithdrawn?.() ? withdrawn : wanted).push(job);
      if (wanted.length > 0) this.send(wanted);
      for (const job of withdrawn) job.done({ kind: "missing" });
    }
  }

  /** The store serves all anchors in one line, so the new claims that we put in it hold up every release and probe. */
  private get hasRoom(): boolean {
    const { batchOperations, batchesInFlight, fullBatchesInFlight = batchesInFlight } = this.store.limits;
    // Much of a commit's cost is fixed, so a small batch waits for a larger one that is under way.
    if (this.inFlight.length < batchesInFlight) return this.backlog >= (this.inFlight.at(-1)?.length ?? 0);
    if (this.backlog < batchOperations) return false;
    const isFullOfReleases = this.backlog - this.appends.length >= batchOperations;
    return (isFullOfReleases ? this.inFlight.length : this.allInFlight()) < fullBatchesInFlight;
  }

  private take(): Job[] {
    const { batchOperations, batchBytes } = this.store.limits;
    let room = batchOperations;
    let bytes = 0;
    const takeFrom = (jobs: Job[]): Job[] => {
      let count = 0;
      for (const { operation } of jobs) {
        bytes += this.weigh(operation);
        if (room === 0 || (bytes > batchBytes && room < batchOperations)) break;
        room--;
        count++;
      }
      return jobs.splice(0, count);
    };
    return takeFrom(this.urgent).concat(takeFrom(this.bulk), takeFrom(this.appends));
  }

  private takeAll(): Job[] {
    return [this.urgent, this.bulk, this.appends].flatMap((jobs) => jobs.splice(0));
  }

  /** Text is counted at its worst, three bytes for each UTF-16 unit. */
  private weigh(operation: Operation): number {
    const { store } = this;
    if (operation.kind === "remove") return store.weigh(operation.entry.name);
    if (operation.kind === "mark") return store.weigh(operation.entry.name) + 3 * operation.note.length;
    let bytes = 0;
    if (operation.kind === "append")
      for (const name of operation.names) bytes += store.weigh(name) + 3 * operation.data.length;
    else for (const { name } of operation.from) bytes += 2 * store.weigh(name) + 3 * operation.data.length;
    return bytes;
  }

  private send(jobs: Job[]): void {
    const { clock, log, committed } = this.options;
    const sentAtMs = clock.now();
    this.inFlight.push(jobs);
    this.anchor.commit(jobs.map((job) => job.operation)).then(
      (results) => {
        if (this.isEnded) return;
        this.inFlight.splice(this.inFlight.indexOf(jobs), 1);
        committed?.(jobs.length, clock.now() - sentAtMs);
        // The store gets its next batch before the clients get their answers.
        if (!this.lingering) this.dispatch();
        results.forEach((result, i) => jobs[i]?.done(result));
        this.proceed();
      },
      (error: unknown) => {
        if (this.isEnded) return;
        this.inFlight.splice(this.inFlight.indexOf(jobs), 1);
        log.warn("a batch got no answer from the store; finding out what it did", { error: String(error) });
        this.doubtful.push(...jobs);
        this.proceed();
      },
    );
  }

  private proceed(): void {
    if (this.doubtful.length === 0) return void (this.backlog > 0 && !this.lingering && this.schedule());
    if (this.inFlight.length > 0) return;
    const jobs = this.doubtful;
    const operations = jobs.map((job) => job.operation);
    this.retrier.run(
      () => recover(this.store, this.anchor, operations),
      (results) => {
        // What is sent again keeps its turn before all that came later.
        const later = this.takeAll();
        this.doubtful = [];
        results.forEach((result, i) => (result ? jobs[i]?.done(result) : this.submit(jobs[i] as Job)));
        for (const job of later) this.submit(job);
        this.schedule();
      },
    );
  }
}
