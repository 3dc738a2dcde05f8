import { ChurnMap } from "../protocol/churn-map.js";
import { MAX_DELAY_MS, type Clock, type Timer } from "../protocol/clock.js";
import { LockError, type Reason } from "../protocol/errors.js";
import type { Acquire, ClaimEvent, EntryInfo, ResumedClaim } from "../protocol/messages.js";
import { Link, type Cargo, type LinkOptions } from "./link.js";

/** A coordinator ends a timed wait itself. These bound the wait for one that can't. */
const ANSWER_GRACE_MS = 2000;
const MIN_ANSWER_MS = 5000;

/** After any other loss, nothing may keep others out while the holder stops. */
const GRACEFUL: readonly Reason[] = ["REVOKED", "HOLD_LIMIT", "SHUTTING_DOWN", "SLOW_READER"];

/** A claim gets `failed`, or `granted` and then perhaps `lost`. No call may re-enter `Claims`. */
export interface ClaimListener {
  queued?(ahead: number, holders: readonly EntryInfo[]): void;
  granted(claim: Claim): void;
  failed(error: LockError): void;
  lost(error: LockError): void;
  /** The claim is over, and its release was acknowledged if it could be. */
  gone?(): void;
}

/**
 * A class, because once V8 has seen the objects of a literal survive, it makes all later ones in the old generation. Each
 * would keep its listener and promises alive long after its end, which costs the process a third more CPU a claim.
 */
export class Claim {
  state: "unsent" | ResumedClaim["state"] | "gone" = "unsent";
  fence = 0n;
  /** Once lost: until when others are still kept out. */
  stopByMs: number | undefined;
  timer: Timer | undefined;

  constructor(
    readonly acquire: Acquire,
    readonly listener: ClaimListener,
    /** When it was made, and then when it was granted. */
    public sinceMs: number,
  ) {}
}

/** The client's side of every claim of a session. It does no I/O, and time is passed in. */
export class Claims implements Cargo {
  readonly link: Link;
  private readonly clock: Clock;
  private readonly claims = new ChurnMap<number, Claim>();
  private readonly unsent = new Set<Claim>();
  private nextId = 1;
  private connecting: ((error?: LockError) => void) | undefined;

  constructor(options: LinkOptions) {
    this.clock = options.clock;
    this.link = new Link(options, this);
  }

  get isNeeded(): boolean {
    return this.claims.size > 0 || this.connecting !== undefined;
  }

  /** Opens a stream ahead of the first claim. */
  connect(timeoutMs: number, done: (error?: LockError) => void): void {
    const timer = this.clock.after(timeoutMs, () => this.connecting?.(this.link.failure));
    this.connecting = (error) => {
      timer.cancel();
      this.connecting = undefined;
      this.link.review();
      done(error);
    };
    this.link.review();
  }

  acquire(acquire: Omit<Acquire, "claimId">, listener: ClaimListener): Claim {
    const claim = new Claim(Object.assign(acquire, { claimId: this.nextId++ }), listener, this.clock.now());
    this.claims.set(claim.acquire.claimId, claim);
    if (acquire.waitMs !== undefined) {
      const limitMs = Math.min(MAX_DELAY_MS, Math.max(acquire.waitMs + ANSWER_GRACE_MS, MIN_ANSWER_MS));
      claim.timer = this.clock.after(limitMs, () => this.cancel(claim, this.unanswered(claim)));
    }
    if (this.unsent.size === 0 && this.link.takesClaims) {
      claim.state = "sent";
      this.link.send(claim.acquire);
    } else {
      this.unsent.add(claim);
      this.link.checkDeadline();
      this.link.review();
    }
    return claim;
  }

  /** Gives up a claim that hasn't been granted. */
  cancel(claim: Claim, error: LockError): void {
    if (!isWaiting(claim)) return;
    claim.listener.failed(error);
    if (claim.state === "unsent") this.forget(claim);
    else this.end(claim, "cancel");
  }

  release(claim: Claim): void {
    if (claim.state === "held") this.end(claim, "release");
  }

  /** How long others are still kept out, if nothing more is heard. */
  remainingMs(claim: Claim): number {
    this.link.checkDeadline();
    if (claim.state !== "held") return 0;
    return Math.max(0, Math.min(claim.stopByMs ?? Infinity, this.link.deadlineMs) - this.clock.now());
  }

  /** Ends every claim, and calls `done` when the releases are acknowledged or the lease is over. */
  close(error: LockError, done: () => void): void {
    this.emptied = () => {
      this.link.close();
      done();
    };
    if (this.claims.size === 0) return this.emptied();
    for (const claim of this.claims.values()) {
      this.cancel(claim, error);
      this.tellLost(claim, error, this.clock.now());
      this.release(claim);
    }
  }

  list(): ResumedClaim[] {
    const listed: ResumedClaim[] = [];
    for (const claim of this.claims.values()) {
      const { state, fence } = claim;
      if (state === "unsent" || state === "gone") continue;
      const heldMs = state === "held" ? Math.min(MAX_DELAY_MS, Math.ceil(this.clock.now() - claim.sinceMs)) : 0;
      listed.push({ acquire: this.withWaitLeft(claim), state, fence, heldMs });
    }
    return listed;
  }

  ready(): void {
    for (const claim of this.unsent) {
      claim.state = "sent";
      this.link.send(this.withWaitLeft(claim));
    }
    this.unsent.clear();
    this.connecting?.();
  }

  event(event: ClaimEvent): void {
    const claim = this.claims.get(event.claimId);
    if (!claim) return;
    if (event.kind === "released") {
      if (claim.state === "ending") this.forget(claim);
    } else if (claim.state === "held") {
      if (event.kind === "lost") this.windDown(claim, new LockError(event.reason, event.message));
    } else if (claim.state === "ending") {
      return;
    } else if (event.kind === "queued") {
      if (claim.state === "queued") return;
      claim.state = "queued";
      claim.listener.queued?.(event.ahead, event.holders);
    } else if (event.kind === "granted") {
      claim.timer?.cancel();
      claim.state = "held";
      claim.fence = event.fence;
      claim.sinceMs = this.clock.now();
      claim.listener.granted(claim);
    } else {
      claim.listener.failed(
        event.kind === "busy" ? busy(claim, event.holders) : new LockError(event.reason, event.message),
      );
      this.forget(claim);
    }
  }

  lost(error: LockError): void {
    for (const claim of this.claims.values()) {
      if (claim.state === "unsent") continue;
      if (isWaiting(claim)) claim.listener.failed(error);
      this.tellLost(claim, error, this.clock.now());
      this.forget(claim);
    }
  }

  refused(error: LockError): void {
    for (const claim of [...this.unsent]) this.cancel(claim, error);
    this.connecting?.(error);
  }

  private emptied = (): void => this.link.review();

  private windDown(claim: Claim, error: LockError): void {
    const stopByMs = GRACEFUL.includes(error.reason) ? this.link.deadlineMs : this.clock.now();
    if (claim.stopByMs === undefined) {
      claim.timer = this.clock.after(this.link.deadlineMs - this.clock.now(), () => this.release(claim));
    }
    this.tellLost(claim, error, stopByMs);
  }

  private tellLost(claim: Claim, error: LockError, stopByMs: number): void {
    if (claim.state !== "held") return;
    const isNews = claim.stopByMs === undefined;
    claim.stopByMs = Math.min(stopByMs, claim.stopByMs ?? Infinity);
    if (!isNews) return;
    const message = `lost ${quoted(claim)}: ${error.message}`;
    claim.listener.lost(new LockError(error.reason, message, { code: "LOCK_LOST" }));
  }

  private end(claim: Claim, kind: "cancel" | "release"): void {
    claim.timer?.cancel();
    claim.state = "ending";
    this.link.send({ kind, claimId: claim.acquire.claimId });
  }

  private forget(claim: Claim): void {
    claim.timer?.cancel();
    if (claim.state === "unsent") this.unsent.delete(claim);
    claim.state = "gone";
    this.claims.delete(claim.acquire.claimId);
    claim.listener.gone?.();
    if (this.claims.size === 0) this.emptied();
  }

  private withWaitLeft({ acquire, sinceMs }: Claim): Acquire {
    if (!acquire.waitMs) return acquire;
    return { ...acquire, waitMs: Math.max(0, Math.ceil(acquire.waitMs - (this.clock.now() - sinceMs))) };
  }

  private unanswered(claim: Claim): LockError {
    const message = `the coordinator gave no answer for ${quoted(claim)}; it or its store has stalled`;
    return this.link.failure ?? new LockError("STORE_UNAVAILABLE", message);
  }
}

function isWaiting({ state }: Claim): boolean {
  return state === "unsent" || state === "sent" || state === "queued";
}

function quoted(claim: Claim): string {
  return claim.acquire.names.map((name) => JSON.stringify(name)).join(", ");
}

function busy(claim: Claim, holders: readonly EntryInfo[]): LockError {
  const owners = holders.map((holder) => JSON.stringify(holder.owner)).join(", ");
  return new LockError("BUSY", `${quoted(claim)} is busy${owners && `, held by ${owners}`}`, { holders });
}
