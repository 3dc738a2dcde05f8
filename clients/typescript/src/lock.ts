import type { Claim, ClaimListener, Claims } from "./lease/claims.js";
import type { AcquireOptions } from "./options.js";
import { LockError } from "./protocol/errors.js";
import type { Acquire } from "./protocol/messages.js";

/** A granted claim. Once it has ended it stays ended. */
export interface Lock extends AsyncDisposable {
  readonly names: readonly string[];
  /** Give it to the guarded resource, which should refuse any fence below the highest that it has seen. */
  readonly fence: bigint;
  /** Aborts, with a LockError, when the lock ends for any reason. */
  readonly signal: AbortSignal;
  /** Reads the clock and throws if the lock has ended. For code that blocks the event loop, and so the signal. */
  check(): void;
  /** How long others are still kept out if nothing more is heard. After a revoke, the time left in which to stop. */
  remainingMs(): number;
  /** Resolves when the lock is free everywhere, or when the lease is over. Safe to repeat, and never rejects. */
  release(): Promise<void>;
}

/** Turns the calls that `Claims` makes into a promise, and then into a lock. */
export class Holding implements Lock, ClaimListener {
  readonly #claims: Claims;
  readonly #claim: Claim;
  readonly #options: AcquireOptions;
  readonly #resolve: (lock: Holding) => void;
  readonly #reject: (error: LockError) => void;
  #giveUp: (() => void) | undefined;
  // Errors and signals are costly, so they are made only for a caller who looks.
  #ending: LockError | "released" | undefined;
  #controller: AbortController | undefined;
  #released: Promise<void> | undefined;
  #acknowledge: (() => void) | undefined;

  constructor(
    claims: Claims,
    acquire: Omit<Acquire, "claimId">,
    options: AcquireOptions,
    resolve: (lock: Holding) => void,
    reject: (error: LockError) => void,
  ) {
    this.#claims = claims;
    this.#options = options;
    this.#resolve = resolve;
    this.#reject = reject;
    this.#claim = claims.acquire(acquire, this);
    const { signal } = options;
    if (!signal) return;
    this.#giveUp = () => claims.cancel(this.#claim, cancelled(signal));
    signal.addEventListener("abort", this.#giveUp);
  }

  get names(): readonly string[] {
    return this.#claim.acquire.names;
  }

  get fence(): bigint {
    return this.#claim.fence;
  }

  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      this.#abort();
    }
    return this.#controller.signal;
  }

  /** Why the lock was lost, if it was lost before any release. */
  get loss(): LockError | undefined {
    if (!this.#ending) this.#claims.link.checkDeadline();
    return this.#ending === "released" ? undefined : this.#ending;
  }

  check(): void {
    if (!this.loss && !this.#ending) return;
    this.#abort();
    throw this.signal.reason;
  }

  remainingMs(): number {
    return this.#claims.remainingMs(this.#claim);
  }

  release(): Promise<void> {
    if (this.#released) return this.#released;
    this.#ending = this.loss ?? "released";
    this.#released =
      this.#claim.state === "gone" ? Promise.resolve() : new Promise((done) => (this.#acknowledge = done));
    this.#abort();
    this.#claims.release(this.#claim);
    return this.#released;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.release();
  }

  // The user's code runs in microtasks: it can't re-enter `Claims`, and still runs before any other I/O.

  queued(ahead: number, holders: LockError["holders"]): void {
    const { onQueued } = this.#options;
    if (onQueued) queueMicrotask(() => onQueued({ ahead, holders }));
  }

  granted(): void {
    this.#stopWaiting();
    this.#resolve(this);
  }

  failed(error: LockError): void {
    this.#stopWaiting();
    this.#reject(error);
  }

  lost(error: LockError): void {
    this.#ending ??= error;
    queueMicrotask(() => this.#abort());
  }

  gone(): void {
    this.#acknowledge?.();
  }

  #stopWaiting(): void {
    if (this.#giveUp) this.#options.signal?.removeEventListener("abort", this.#giveUp);
  }

  #abort(): void {
    if (!this.#ending || !this.#controller || this.#controller.signal.aborted) return;
    const ending = this.#ending;
    this.#controller.abort(
      ending === "released" ? new LockError("RELEASED", "the lock was released", { code: "LOCK_LOST" }) : ending,
    );
  }
}

export function cancelled(signal: AbortSignal): LockError {
  return new LockError("CANCELLED", "the wait for the lock was given up", { cause: signal.reason });
}
