import type { Open } from "../../clients/typescript/src/protocol/messages.js";
import { SHUTTING_DOWN } from "./admission.js";
import { ANCHOR_EXPIRED, type Claim } from "./claim.js";
import { Context, type CoreOptions } from "./context.js";
import { checkOpen, type Refusal } from "./limits.js";
import { Outbox } from "./outbox.js";
import type { Berth, ClaimView, Peer } from "./ports.js";
import { Session } from "./session.js";

/** Lets in the claims that crossed `draining`. */
const DRAIN_GRACE_MS = 1000;
const DRAIN_TICK_MS = 50;

/** The core of one coordinator: synchronous, with no I/O and no clock of its own. */
export class Coordinator {
  private readonly context: Context;
  private readonly sessions = new Set<Session>();
  isDraining = false;

  constructor(private readonly options: CoreOptions) {
    this.context = new Context(options);
    options.store.onAnchorEnded = (berth) => this.anchorEnded(berth);
  }

  /** Whether it takes new sessions. */
  get isReady(): boolean {
    return !this.isDraining && this.context.store.isHealthy;
  }

  get counts(): { sessions: number; holders: number; waiters: number; names: number } {
    const { claims, holders } = this.context.counts;
    return { sessions: this.sessions.size, holders, waiters: claims - holders, names: this.context.queues.size };
  }

  /** Returns the session, to which the caller then gives the first request; or tells the peer why there is none. */
  open(peer: Peer, open: Open): Session | undefined {
    const refusal = checkOpen(open) ?? this.checkRoom();
    if (refusal) {
      this.context.observer.rejected?.(refusal.reason);
      new Outbox(peer).close(refusal);
      return undefined;
    }
    const session = new Session(this.context, peer, open, this.options.newToken(), (ended) =>
      this.sessions.delete(ended),
    );
    this.sessions.add(session);
    return session;
  }

  /** The claims that are served here and haven't ended. */
  *claims(): Generator<ClaimView, void> {
    for (const claim of this.allClaims()) if (!claim.ending) yield claim;
  }

  /** For how long each local holder of this name has held, by fence. */
  heldTimes(name: string): Map<bigint, number | undefined> {
    const times = new Map<bigint, number | undefined>();
    for (const { spot, isAdmitted } of this.context.queues.get(name)?.line.slots() ?? []) {
      if (!isAdmitted) break;
      const info = spot?.occupant.describe(spot);
      if (info) times.set(info.fence, info.heldMs);
    }
    return times;
  }

  /** Has the local claims on a name look at their entries now, after a revoke. */
  recheck(name: string): void {
    for (const { spot, isAdmitted } of this.context.queues.get(name)?.line.slots() ?? []) {
      if (!isAdmitted) break;
      spot?.occupant.watchEntries();
    }
  }

  /** Asks every session to move, and calls `done` when no lease runs here any more and the anchors may be closed. */
  drain(timeoutMs: number, done: () => void): void {
    const { clock } = this.context;
    const startedAtMs = clock.now();
    const endsAtMs = startedAtMs + timeoutMs;
    this.isDraining = true;
    for (const session of this.sessions) session.outbox.emit({ kind: "draining", timeoutMs });
    const tick = (): void => {
      const nowMs = clock.now();
      const isOverdue = nowMs >= endsAtMs;
      this.context.isRefusingClaims = isOverdue || nowMs >= startedAtMs + DRAIN_GRACE_MS;
      if (isOverdue) for (const claim of [...this.allClaims()]) claim.lose(SHUTTING_DOWN.reason, SHUTTING_DOWN.message);
      for (const session of [...this.sessions]) {
        const idleMs = nowMs - Math.max(session.idleSinceMs ?? Infinity, startedAtMs);
        // To a client that has yet to hear `resumed`, the end of this stream is a loss. It closes the stream itself.
        const mayBeMoving = session.droppedAtMs >= startedAtMs;
        const isDone = isOverdue && session.claims.values().every((claim) => claim.ending);
        if ((idleMs >= DRAIN_GRACE_MS && !mayBeMoving) || isDone) session.dismiss(SHUTTING_DOWN);
      }
      if (this.sessions.size > 0) clock.after(DRAIN_TICK_MS, tick);
      else done();
    };
    tick();
  }

  /** Stops the timers that outlive all sessions. */
  stop(): void {
    this.context.pins.stop();
    this.context.guard.stop();
  }

  private checkRoom(): Refusal | undefined {
    const { limits, store } = this.context;
    if (this.isDraining) return SHUTTING_DOWN;
    if (!store.isHealthy) return { reason: "STORE_UNAVAILABLE", message: "the coordinator can't reach its store" };
    if (this.sessions.size < limits.sessions) return undefined;
    const message = `the coordinator already has ${limits.sessions} sessions; add another or raise --max-sessions`;
    return { reason: "OVERLOADED", message };
  }

  private *allClaims(): Generator<Claim, void> {
    for (const session of this.sessions) yield* session.claims.values();
  }

  private anchorEnded(berth: Berth): void {
    const claims = [...this.allClaims()].filter((claim) => claim.berth === berth);
    for (const claim of claims) claim.lose("ANCHOR_EXPIRED", ANCHOR_EXPIRED);
    for (const claim of claims) claim.end("drop");
  }
}
