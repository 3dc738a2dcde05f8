import type { Clock, Timer } from "../protocol/clock.js";
import { LockError, type Reason } from "../protocol/errors.js";
import type { Opened } from "../protocol/messages.js";
import type { Stream, StreamListener } from "./stream.js";

/** A frozen coordinator accepts connections and says nothing, so the next one is tried beside it. */
const STAGGER_MS = 200;
/** One address may lead to several coordinators, or a fresh connection succeed where another hangs. */
const SAME_ADDRESS_STAGGER_MS = 1000;
const ATTEMPT_TIMEOUT_MS = 5000;
const FIRST_BACKOFF_MS = 25;
const MAX_BACKOFF_MS = 800;

/** Refusals that trying again won't change. */
export const FINAL: readonly Reason[] = [
  "INVALID_NAME",
  "UNAUTHENTICATED",
  "PERMISSION_DENIED",
  "INVALID_ARGUMENT",
  "WRONG_STORE",
];

export interface SearchPlan {
  readonly clock: Clock;
  readonly random: () => number;
  /** In order of preference. */
  readonly addresses: readonly string[];
  open(address: string, listener: StreamListener): Stream;
  /** Takes over the stream and ends the search, or returns why that stream won't do. */
  offer(stream: Stream, opened: Opened): LockError | undefined;
  /** Every address has refused for good. The search goes on until it is stopped. */
  hopeless(error: LockError): void;
}

export function backoffMs(failures: number, random: () => number): number {
  return Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** failures) * (0.5 + random() / 2);
}

/** Looks for a coordinator that will open a session. */
export class Search {
  private readonly attempts = new Map<Stream, { startedAtMs: number; timeout: Timer }>();
  private readonly errors = new Map<string, LockError>();
  private turn = 0;
  private timer: Timer | undefined;

  constructor(private readonly plan: SearchPlan) {
    this.tryNext();
  }

  /** Why nothing has been found so far. */
  get failure(): LockError {
    const errors = this.plan.addresses.map((address) => this.errors.get(address) ?? noAnswer(address));
    const telling = errors.find((error) => error.reason !== "UNREACHABLE");
    return telling ?? new LockError("UNREACHABLE", errors.map((error) => error.message).join("; "));
  }

  stop(): void {
    this.timer?.cancel();
    for (const [stream, { timeout }] of this.attempts) {
      timeout.cancel();
      stream.close();
    }
    this.attempts.clear();
  }

  private tryNext(): void {
    const { addresses, clock } = this.plan;
    const address = addresses[this.turn++ % addresses.length] as string;
    this.schedule(STAGGER_MS);
    for (const [other, { startedAtMs }] of this.attempts)
      if (other.address === address && clock.now() - startedAtMs < SAME_ADDRESS_STAGGER_MS) return;
    const stream = this.plan.open(address, {
      opened: (opened) => {
        this.forget(stream);
        const refusal = this.plan.offer(stream, opened);
        if (refusal) this.fail(stream, refusal);
      },
      ended: (error) => this.fail(stream, error),
    });
    const timeout = clock.after(ATTEMPT_TIMEOUT_MS, () => this.fail(stream, noAnswer(address)));
    this.attempts.set(stream, { startedAtMs: clock.now(), timeout });
  }

  /** Each round of the addresses ends with a longer pause. */
  private schedule(waitMs: number): void {
    const rounds = this.turn / this.plan.addresses.length;
    const pauseMs = Number.isInteger(rounds) ? backoffMs(rounds - 1, this.plan.random) : 0;
    this.timer?.cancel();
    this.timer = this.plan.clock.after(waitMs + pauseMs, () => this.tryNext());
  }

  private fail(stream: Stream, error: LockError): void {
    stream.close();
    this.forget(stream);
    this.errors.set(stream.address, error);
    this.schedule(0);
    const isFinal = (address: string): boolean => FINAL.includes(this.errors.get(address)?.reason ?? "UNREACHABLE");
    if (this.plan.addresses.every(isFinal)) this.plan.hopeless(error);
  }

  private forget(stream: Stream): void {
    this.attempts.get(stream)?.timeout.cancel();
    this.attempts.delete(stream);
  }
}

function noAnswer(address: string): LockError {
  return new LockError("UNREACHABLE", `no answer from a coordinator at ${address}`);
}
