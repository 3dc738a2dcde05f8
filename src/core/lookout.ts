import type { Clock } from "../../clients/typescript/src/protocol/clock.js";
import type { Entry } from "../stores/store.js";
import type { Line, Slot, Spot } from "./line.js";
import type { StorePort } from "./ports.js";

interface View {
  readonly name: string;
  readonly line: Line;
  readonly needsRead: boolean;
  refresh(): void;
}

/**
 * Decides when a queue must be read again. Holders are the front of a queue, so only the first blocked spot can be
 * granted next: one watch, on what blocks that spot, serves all of a name's waiters.
 */
export class Lookout {
  private watched: { readonly spot: Spot; readonly cancel: () => void } | undefined;
  private isDue = false;
  private isStopped = false;

  constructor(
    private readonly view: View,
    private readonly store: StorePort,
    private readonly clock: Clock,
  ) {}

  /** Looks at the line once this turn's changes are all in. */
  review(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.clock.soon(() => {
      this.isDue = false;
      if (!this.isStopped) this.look();
    });
  }

  /** The present watch can't know of this stranger. */
  added(entry: Entry): void {
    if (this.watched && entry.place < this.watched.spot.entry.place) this.unwatch();
    this.review();
  }

  unwatch(): void {
    this.watched?.cancel();
    this.watched = undefined;
  }

  stop(): void {
    this.isStopped = true;
    this.unwatch();
  }

  private look(): void {
    const { line, name } = this.view;
    let slot = line.blocked;
    while (slot && !slot.spot) slot = slot.behind;
    const spot = slot?.spot;
    if (spot && spot === this.watched?.spot) return;
    this.unwatch();
    // Behind a blocked spot, an unplaced one can't be granted anyway, and its read can wait.
    if (!spot && this.view.needsRead) this.view.refresh();
    const entries = slot && line.hasStrangers ? blockers(slot) : [];
    if (!spot || entries.length === 0) return;
    const cancel = this.store.watch({ name, until: "gone", entries }, () => {
      this.watched = undefined;
      this.view.refresh();
    });
    this.watched = { spot, cancel };
  }
}

/** An exclusive waiter needs all that is ahead to leave, so any one will do. Others may be let in by any departure. */
function blockers(waiter: Slot): Entry[] {
  const entries: Entry[] = [];
  for (let slot = waiter.ahead; slot; slot = slot.ahead) {
    entries.push(...slot.strangers);
    if (entries.length > 0 && waiter.mode.kind === "exclusive") return entries.slice(0, 1);
  }
  return entries;
}
