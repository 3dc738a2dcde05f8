import type { Clock, Timer } from "../../clients/typescript/src/protocol/clock.js";
import type { Log } from "./store.js";

const FIRST_PAUSE_MS = 10;
const MAX_PAUSE_MS = 250;

/** Repeats calls to the store until they succeed, or until it is stopped. */
export class Retrier {
  private readonly timers = new Set<Timer>();
  private isStopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  run<T>(attempt: () => Promise<T>, done: (value: T) => void, failures = 0): void {
    attempt().then(
      (value) => void (this.isStopped || done(value)),
      (error: unknown) => {
        if (this.isStopped) return;
        // Thousands of calls fail together in an outage.
        if (this.timers.size === 0) this.log.debug("a call to the store failed", { error: String(error), failures });
        const timer = this.clock.after(Math.min(MAX_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures), () => {
          this.timers.delete(timer);
          this.run(attempt, done, failures + 1);
        });
        this.timers.add(timer);
      },
    );
  }

  stop(): void {
    this.isStopped = true;
    for (const timer of this.timers) timer.cancel();
  }
}
