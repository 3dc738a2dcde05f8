/** How long requests may keep the event loop from timers, the store and other streams' heartbeats. */
const TURN_MS = 10;

/**
 * Shares the event loop among streams. Work is done as it arrives until a turn has had its time; the rest waits for
 * later turns, where the streams that have some left go round, a step each.
 */
export class Turns {
  /** Rises with each turn of the loop that has any work. */
  number = 0;
  private endsAtMs: number | undefined;
  private readonly waiting = new Set<() => void>();

  get hasTime(): boolean {
    if (this.endsAtMs === undefined) this.begin();
    return this.waiting.size === 0 && performance.now() < (this.endsAtMs as number);
  }

  /** Runs `step` in a later turn, or later in this one if it has time. */
  defer(step: () => void): void {
    if (this.endsAtMs === undefined) this.begin();
    this.waiting.add(step);
  }

  private begin(): number {
    this.number++;
    setImmediate(() => this.next());
    return (this.endsAtMs = performance.now() + TURN_MS);
  }

  private next(): void {
    this.endsAtMs = undefined;
    if (this.waiting.size === 0) return;
    const endsAtMs = this.begin();
    for (const step of this.waiting) {
      this.waiting.delete(step);
      step();
      if (performance.now() >= endsAtMs) return;
    }
  }
}
