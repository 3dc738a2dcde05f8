/** How long requests may keep the event loop from timers, the store and other streams' heartbeats. */
const TURN_MS = 10;

interface Step {
  readonly run: () => void;
  /** The reading of `served` at which it is due. */
  readonly dueAt: number;
}

/**
 * Shares the event loop among streams. Work is done as it arrives until a turn has had its time, and the rest waits.
 * The streams that wait get equal shares by bytes (self-clocked fair queuing), so a modest request passes the floods.
 */
export class Turns {
  /** Rises with each turn of the loop that has any work. */
  number = 0;
  private endsAtMs: number | undefined;
  private waiting: Step[] = [];
  /** The bytes that a stream would have had, had it always been waiting. */
  private served = 0;

  get hasTime(): boolean {
    const endsAtMs = this.endsAtMs ?? this.begin();
    return this.waiting.length === 0 && performance.now() < endsAtMs;
  }

  /** A stream has one step waiting at most. */
  defer(bytes: number, run: () => void): void {
    if (this.endsAtMs === undefined) this.begin();
    this.waiting.push({ run, dueAt: this.served + bytes });
  }

  private begin(): number {
    this.number++;
    setImmediate(() => this.next());
    return (this.endsAtMs = performance.now() + TURN_MS);
  }

  private next(): void {
    this.endsAtMs = undefined;
    if (this.waiting.length === 0) return;
    const endsAtMs = this.begin();
    const steps = this.waiting.sort((a, b) => a.dueAt - b.dueAt);
    this.waiting = [];
    let done = 0;
    for (const { run, dueAt } of steps) {
      this.served = Math.max(this.served, dueAt);
      run();
      done++;
      if (performance.now() >= endsAtMs) break;
    }
    this.waiting = steps.slice(done).concat(this.waiting);
  }
}
