import type { Clock, Timer } from "../../../clients/typescript/src/protocol/clock.js";

/** How long calls may be outstanding with none answered. */
export const SILENCE_MS = 4_000;
const REDIAL_MS = 50;

/** Makes one connection. It must destroy it when `life` aborts, and abort `life` when it breaks. */
export type Dial<Connection> = (life: AbortController) => Promise<Connection>;

interface Attempt<Connection> {
  readonly life: AbortController;
  readonly ready: Promise<Connection>;
  readonly calls: Set<(error: Error) => void>;
  progressAtMs: number;
  watchdog?: Timer | undefined;
}

/**
 * A connection that is made when needed. Any failure, silence included, destroys it and rejects all its calls, so that
 * nothing is ever sent twice and no call inherits another's half-finished state.
 */
export class Link<Connection> {
  private attempt: Attempt<Connection> | undefined;
  private dialAtMs = -Infinity;
  private closed = false;

  constructor(
    private readonly clock: Clock,
    private readonly secrets: readonly (string | undefined)[],
    private readonly dial: Dial<Connection>,
  ) {}

  /** Tasks start in the order of the calls. */
  use<T>(task: (connection: Connection) => Promise<T>): Promise<T> {
    if (this.closed) return Promise.reject(new Error("the store is closed"));
    const attempt = (this.attempt ??= this.begin());
    return new Promise((resolve, reject) => {
      if (attempt.calls.size === 0) attempt.progressAtMs = this.clock.now();
      attempt.calls.add(reject);
      if (!attempt.watchdog) this.watch(attempt);
      attempt.ready.then(task).then(
        (value) => {
          attempt.calls.delete(reject);
          attempt.progressAtMs = this.clock.now();
          resolve(value);
        },
        (error: unknown) => attempt.life.abort(error),
      );
    });
  }

  close(): void {
    this.closed = true;
    this.attempt?.life.abort(new Error("the store is closed"));
  }

  private begin(): Attempt<Connection> {
    const life = new AbortController();
    const pauseMs = Math.max(0, this.dialAtMs + REDIAL_MS - this.clock.now());
    this.dialAtMs = this.clock.now() + pauseMs;
    let pause: Timer;
    const ready = new Promise<Connection>((resolve) => {
      pause = this.clock.after(pauseMs, () => resolve(this.dial(life)));
    });
    const attempt: Attempt<Connection> = { life, ready, calls: new Set(), progressAtMs: 0 };
    life.signal.addEventListener("abort", () => {
      this.attempt = undefined;
      pause.cancel();
      attempt.watchdog?.cancel();
      const error = this.explain(life.signal.reason);
      for (const reject of attempt.calls) reject(error);
      attempt.calls.clear();
    });
    return attempt;
  }

  private watch(attempt: Attempt<Connection>): void {
    const leftMs = (): number => attempt.progressAtMs + SILENCE_MS - this.clock.now();
    // After a pause of this process, the answer may already be waiting in the socket.
    attempt.watchdog = this.clock.after(leftMs(), () =>
      this.clock.soon(() => {
        attempt.watchdog = undefined;
        if (attempt.calls.size === 0) return;
        if (leftMs() > 0) this.watch(attempt);
        else attempt.life.abort(new Error(`no answer for ${SILENCE_MS / 1000} s`));
      }),
    );
  }

  /** The libraries' errors carry whole commands and queries, so only a cleaned message goes on. */
  private explain(reason: unknown): Error {
    let message = messageOf(reason);
    for (const secret of this.secrets) if (secret) message = message.replaceAll(secret, "***");
    return new Error(message.replace(/[\s\p{Cc}]+/gu, " ").trim());
  }
}

export function messageOf(error: unknown): string {
  // Node reports a host whose addresses all fail with an AggregateError that has no message.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
