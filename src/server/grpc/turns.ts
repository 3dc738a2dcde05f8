/** How long requests may keep the event loop from timers and the store. */
const TURN_MS = 10;
const LONGEST_TURN_MS = 250;

interface Step {
  readonly run: () => void;
  /** The reading of `served` at which it is due. */
  readonly dueAt: number;
}

/**
 * Shares the event loop among streams. Work is done as it arrives until a turn has had its time, and the rest waits.
 * Small tasks go first, in their order. The other streams get equal shares by bytes (self-clocked fair queuing), so a
 * modest request passes the floods.
 *
 * Even heartbeats wait. A lease is only as long as the store vouches for, and that takes several turns to renew.
 */
export class Turns {
  /** Rises with each turn of the loop that has any work. */
  number = 0;
  private beganAtMs = 0;
  private endsAtMs: number | undefined;
  private readonly small: (() => void)[] = [];
  private readonly waiting: Step[] = [];
  /** The bytes that a stream would have had, had it always been waiting. */
  private served = 0;

  get hasTime(): boolean {
    return this.hasTimeForSmall && this.waiting.length === 0;
  }

  private get hasTimeForSmall(): boolean {
    const endsAtMs = this.endsAtMs ?? this.begin();
    return this.small.length === 0 && performance.now() < endsAtMs;
  }

  /** A stream has one step waiting at most. */
  defer(bytes: number, run: () => void): void {
    if (this.endsAtMs === undefined) this.begin();
    this.waiting.push({ run, dueAt: this.served + bytes });
  }

  /** Runs a small task: now, unless so many have come together that they would hold up the loop. */
  pace(task: () => void): void {
    if (this.hasTimeForSmall) task();
    else this.small.push(task);
  }

  private begin(): number {
    this.number++;
    setImmediate(() => this.next());
    this.beganAtMs = performance.now();
    return (this.endsAtMs = this.beganAtMs + TURN_MS);
  }

  private next(): void {
    this.endsAtMs = undefined;
    if (this.small.length + this.waiting.length === 0) return;
    // The loop can be slow with work that isn't ours to pace, such as closing sockets. Heartbeats still get half of it.
    const smallMs = Math.min(LONGEST_TURN_MS, Math.max(TURN_MS, (performance.now() - this.beganAtMs) / 2));
    this.begin();
    runFor(smallMs, this.small, (task) => task());
    this.waiting.sort((a, b) => a.dueAt - b.dueAt);
    runFor(TURN_MS, this.waiting, ({ run, dueAt }) => {
      this.served = Math.max(this.served, dueAt);
      run();
    });
  }
}

/** Runs at least the first, and none that are added meanwhile. */
function runFor<Item>(ms: number, queue: Item[], run: (item: Item) => void): void {
  const endsAtMs = performance.now() + ms;
  let done = 0;
  for (const count = queue.length; done < count && (done === 0 || performance.now() < endsAtMs);)
    run(queue[done++] as Item);
  queue.splice(0, done);
}
