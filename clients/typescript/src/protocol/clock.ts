export interface Timer {
  cancel(): void;
}

/** All the time that lease logic sees, so that a simulation can supply its own. */
export interface Clock {
  /** Monotonic milliseconds. */
  now(): number;
  /** Milliseconds since 1970, only ever for people to read. */
  wallMs(): number;
  /** Runs `task` once, no earlier than `delayMs` (at most `MAX_DELAY_MS`) from now. */
  after(delayMs: number, task: () => void): Timer;
  /** Runs `task` once the input of this event-loop turn has been handled. */
  soon(task: () => void): void;
}

export const MAX_DELAY_MS = 2 ** 31 - 1;

/** Twice the 1% by which the promises let two clocks' rates differ. */
export const CLOCK_DRIFT = 0.02;

export const systemClock: Clock = {
  now: () => performance.now(),
  wallMs: () => Date.now(),
  after(delayMs, task) {
    const dueMs = performance.now() + delayMs;
    // Node counts from the start of the loop turn, in whole milliseconds, so its timers can fire early.
    const fire = (): void => {
      const leftMs = dueMs - performance.now();
      if (leftMs > 0) timeout = setTimeout(fire, Math.ceil(leftMs));
      else task();
    };
    let timeout = setTimeout(fire, Math.max(0, Math.ceil(delayMs)));
    return { cancel: () => clearTimeout(timeout) };
  },
  soon: (task) => void setImmediate(task),
};
