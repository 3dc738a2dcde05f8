import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import { FOREIGN, type Condition, type Operation } from "../store.js";
import { CHUNK } from "./coalesce.js";
import type { Driver } from "./driver.js";
import { Repeater } from "./repeater.js";

const SWEEP_MS = 400;
/** A foreign holder may leave without a word, as when its key expires. */
const FOREIGN_POLL_MS = 50;
/** A name is looked at again after this share of the time for which it has been quiet. */
const BACK_OFF = 1 / 8;

/** How watches learn the truth. */
export interface Lookups {
  holds(condition: Condition): Promise<boolean>;
  disturbances(): Promise<string>;
}

interface Watch {
  readonly condition: Condition;
  readonly hint: () => void;
  stopListening?: (() => void) | undefined;
}

/** The `gone` and `changed` watches of one name. */
interface Waiters {
  readonly watches: Set<Watch>;
  stirredAtMs: number;
  dueMs: number;
}

/**
 * Level-triggered watches on a server that announces little or nothing. Three things can fire one:
 *
 * - News of its place, from our own commit or from the driver.
 * - The poll, which looks at each awaited queue, often while it is busy and less as it stays quiet.
 * - The sweep, which takes every watch in turn, a chunk at a time, and all of them when something was disturbed.
 */
export class Watches {
  private readonly byPlace = new Map<number, Set<Watch>>();
  private readonly byName = new Map<string, Waiters>();
  private readonly unswept = new Set<Watch>();
  /** In the order in which they were last swept. */
  private readonly swept = new Set<Watch>();
  private disturbances = "";
  private readonly polls: Repeater;
  private readonly sweeps: Repeater;

  constructor(
    private readonly clock: Clock,
    private readonly driver: Driver,
    private readonly lookups: Lookups,
  ) {
    this.polls = new Repeater(clock, () => this.poll());
    this.sweeps = new Repeater(clock, () => this.sweep());
    this.sweeps.within(SWEEP_MS);
    driver.listen?.((place) => this.fireAt(place));
  }

  add(condition: Condition, hint: () => void): () => void {
    const { name, until, entries } = condition;
    const watch: Watch = { condition, hint };
    this.unswept.add(watch);
    for (const { place } of entries) this.byPlace.getOrInsert(place, new Set()).add(watch);
    if (until !== "touched") {
      const waiters = this.byName.get(name) ?? { watches: new Set(), stirredAtMs: 0, dueMs: 0 };
      this.byName.set(name, waiters);
      waiters.watches.add(watch);
      this.stir(name);
      if (awaitsForeign(watch)) watch.stopListening = this.driver.listenForeign?.(name, () => this.fire(watch));
    }
    return () => void this.remove(watch);
  }

  /** Our own commit is news that needs no message. */
  committed(operations: readonly Operation[]): void {
    for (const operation of operations) {
      if (operation.kind === "append") for (const name of operation.names) this.stir(name);
      else if ("entry" in operation) this.fireAt(operation.entry.place);
      else if (operation.kind === "move") for (const { place } of operation.from) this.fireAt(place);
    }
  }

  fireAll(): void {
    for (const watch of [...this.unswept, ...this.swept]) this.fire(watch);
  }

  close(): void {
    this.polls.stop();
    this.sweeps.stop();
    for (const watch of [...this.unswept, ...this.swept]) this.remove(watch);
  }

  private remove(watch: Watch): boolean {
    if (!this.unswept.delete(watch) && !this.swept.delete(watch)) return false;
    const { name, until, entries } = watch.condition;
    watch.stopListening?.();
    for (const { place } of entries) {
      const watches = this.byPlace.get(place);
      if (watches?.delete(watch) && watches.size === 0) this.byPlace.delete(place);
    }
    const waiters = until === "touched" ? undefined : this.byName.get(name);
    if (waiters?.watches.delete(watch) && waiters.watches.size === 0) this.byName.delete(name);
    return true;
  }

  private fire(watch: Watch): void {
    if (!this.remove(watch)) return;
    this.stir(watch.condition.name);
    watch.hint();
  }

  private fireAt(place: number): void {
    const watches = this.byPlace.get(place);
    // A turn later, so that the caller of a commit hears its result first.
    if (watches) for (const watch of watches) this.clock.soon(() => this.fire(watch));
  }

  private stir(name: string): void {
    const waiters = this.byName.get(name);
    if (!waiters) return;
    waiters.dueMs = waiters.stirredAtMs = this.clock.now();
    this.polls.within(0);
  }

  private async check(watches: readonly Watch[]): Promise<void> {
    const held = await Promise.all(watches.map(({ condition }) => this.lookups.holds(condition)));
    watches.forEach((watch, index) => held[index] && this.fire(watch));
  }

  private async poll(): Promise<number> {
    const { minMs, maxMs } = this.driver.poll;
    const startMs = this.clock.now();
    const longestMs = Math.min(1_000, maxMs * Math.ceil(this.byName.size / CHUNK));
    const due: Watch[][] = [];
    let nextMs = Infinity;
    for (const waiters of this.byName.values()) {
      // Names that are nearly due go along, or each would have a query of its own.
      if (waiters.dueMs - startMs <= (startMs - waiters.stirredAtMs > maxMs / BACK_OFF ? longestMs / 2 : 0)) {
        const watches = [...waiters.watches];
        const pauseMs = Math.min(Math.max(minMs, (startMs - waiters.stirredAtMs) * BACK_OFF), longestMs);
        waiters.dueMs = startMs + (watches.some(awaitsForeign) ? Math.min(FOREIGN_POLL_MS, pauseMs) : pauseMs);
        due.push(watches);
      }
      nextMs = Math.min(nextMs, waiters.dueMs);
    }
    try {
      await this.check(due.flat());
    } catch {
      return maxMs;
    }
    const nowMs = this.clock.now();
    return Math.max(nextMs - nowMs, Math.min(nowMs - startMs, maxMs));
  }

  private async sweep(): Promise<number> {
    try {
      if (this.swept.size > CHUNK) {
        const disturbances = await this.lookups.disturbances();
        if (disturbances !== this.disturbances) this.requeue(Infinity);
        this.disturbances = disturbances;
      }
      this.requeue(CHUNK);
      const queue = [...this.unswept];
      for (let at = 0; at < queue.length; at += 2 * CHUNK) {
        const chunk = queue.slice(at, at + 2 * CHUNK).filter((watch) => this.unswept.has(watch));
        await this.check(chunk);
        for (const watch of chunk) if (this.unswept.delete(watch)) this.swept.add(watch);
      }
    } catch {
      // What was missed is still unswept.
    }
    return SWEEP_MS;
  }

  private requeue(count: number): void {
    for (const watch of this.swept) {
      if (count-- === 0) return;
      this.swept.delete(watch);
      this.unswept.add(watch);
    }
  }
}

function awaitsForeign({ condition }: Watch): boolean {
  return condition.entries.some(({ id }) => id.startsWith(FOREIGN));
}
