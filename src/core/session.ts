import { ChurnMap } from "../../clients/typescript/src/protocol/churn-map.js";
import type { Acquire, ClaimEvent, Open, Resume } from "../../clients/typescript/src/protocol/messages.js";
import { checkClaim, checkRoom } from "./admission.js";
import { Claim, type Host } from "./claim.js";
import type { Context } from "./context.js";
import { sessionKey } from "./entry-format.js";
import { Lease } from "./lease.js";
import { DEFAULT_TTL_MS, invalid, type Refusal } from "./limits.js";
import { Outbox } from "./outbox.js";
import type { Incoming, Peer } from "./ports.js";
import { Resumption, type Mover } from "./resume.js";

const LEASE_EXPIRED: Refusal = {
  reason: "LEASE_EXPIRED",
  message: "the session's lease ended: no heartbeat came in time, or the store couldn't vouch for it",
};

/** A client's presence: its lease, and the claims made on its stream. */
export class Session implements Host {
  key: string;
  epoch = 0;
  leaving = 0;
  readonly owner: string;
  readonly lease: Lease;
  readonly outbox: Outbox;
  readonly claims = new ChurnMap<number, Claim>();
  /** When it last had no claims, or undefined while it has some. */
  idleSinceMs: number | undefined;
  /** When a claim last ended without its client's word, as one does that has moved. */
  droppedAtMs = -Infinity;
  /** Whether its claims outlive its stream. */
  private isResumable: boolean;
  private highestId = -1;
  private isEnded = false;

  constructor(
    private readonly context: Context,
    private readonly peer: Peer,
    open: Open,
    token: Uint8Array,
    private readonly onEnded: (session: Session) => void,
  ) {
    const { clock, store } = context;
    const ttlMs = open.ttlMs || DEFAULT_TTL_MS;
    this.key = sessionKey(token);
    this.owner = open.owner;
    this.isResumable = open.resumable;
    this.idleSinceMs = clock.now();
    this.lease = new Lease(clock, store, ttlMs, () => this.expire());
    this.outbox = new Outbox(peer);
    this.outbox.emit({ kind: "opened", storeId: store.id, coordinator: context.name, token, ttlMs });
  }

  get canHold(): boolean {
    return this.outbox.isOpen && this.lease.isLive;
  }

  /** Every request, the first included. */
  receive({ resume, commands }: Incoming): void {
    if (!this.outbox.isOpen) return;
    const nowMs = this.context.clock.now();
    // The client may have been told to stop already, so a late heartbeat revives nothing.
    if (nowMs >= this.lease.deadlineMs) return this.expire();
    const validForMs = this.lease.extend(nowMs);
    this.outbox.acknowledge(nowMs, validForMs, commands.length > 0 ? validForMs / 10 : 0);
    if (resume) this.resume(resume);
    for (const command of commands) {
      if (!this.outbox.isOpen) return;
      if (command.kind === "acquire") this.acquire(command);
      else if (command.kind !== "malformed") this.release(command.kind, command.claimId);
      else {
        if (Number.isSafeInteger(command.claimId)) this.highestId = Math.max(this.highestId, command.claimId);
        this.reject(command.claimId, command);
      }
    }
  }

  /** The stream is gone. Safe to repeat. */
  drop(): void {
    this.outbox.isOpen = false;
    if (!this.isResumable || this.claims.size === 0) return this.end();
    // A resume makes these again, and may have done so already: an entry from here would only stand in its way.
    for (const claim of this.claims.values()) if (!claim.wasQueued && !claim.isInUse) claim.end("drop");
  }

  /** Ends the stream. The client may not hear of it, so its locks are kept from others until its lease ends. */
  dismiss(why: Refusal): void {
    for (const claim of this.claims.values()) claim.lose(why.reason, why.message);
    this.isResumable = true;
    this.outbox.close(why);
    this.drop();
  }

  emit(event: ClaimEvent): void {
    this.outbox.emit(event);
  }

  checkRoom({ names }: Claim): Refusal | undefined {
    return checkRoom(this.context, this.peer, names, 1);
  }

  forget(claim: Claim): void {
    this.claims.delete(claim.acquire.claimId);
    this.context.tally(this.peer.account, -1);
    if (claim.ending === "drop") this.droppedAtMs = this.context.clock.now();
    if (this.claims.size > 0) return;
    this.idleSinceMs = this.context.clock.now();
    if (!this.outbox.isOpen) this.end();
  }

  private expire(): void {
    if (this.claims.size > 0)
      this.context.log.warn("a session's lease ended", { owner: this.owner, claims: this.claims.size });
    this.dismiss(LEASE_EXPIRED);
    this.end();
  }

  private end(): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.lease.stop();
    for (const claim of this.claims.values()) claim.end("drop");
    this.onEnded(this);
  }

  private acquire(acquire: Acquire): void {
    const refusal =
      this.takeId(acquire.claimId) ??
      checkClaim(this.context, this.peer, this.claims.size, acquire) ??
      checkRoom(this.context, this.peer, acquire.names);
    if (refusal) this.reject(acquire.claimId, refusal);
    else this.context.store.reserve(this.add(acquire));
  }

  private release(ending: "release" | "cancel", claimId: number): void {
    if (claimId > this.highestId) {
      return this.reject(claimId, {
        reason: "UNKNOWN_CLAIM",
        message: `no claim of this session has had the id ${claimId}`,
      });
    }
    const claim = this.claims.get(claimId);
    if (claim) claim.end(ending, { kind: "released", claimId });
    else this.emit({ kind: "released", claimId });
  }

  private resume({ token, epoch, claims }: Resume): void {
    if (this.highestId >= 0 || this.epoch > 0 || epoch < 1 || token.length === 0) {
      return this.dismiss(invalid("a resume needs a token and an epoch from 1, and comes once, before any acquire"));
    }
    this.key = sessionKey(token);
    this.epoch = epoch;
    const movers: Mover[] = [];
    for (const listed of claims) {
      const { claimId } = listed.acquire;
      const refusal = this.takeId(claimId) ?? checkClaim(this.context, this.peer, this.claims.size, listed.acquire);
      if (refusal && listed.state === "ending") this.emit({ kind: "released", claimId });
      else if (refusal) this.emit({ kind: listed.state === "sent" ? "rejected" : "lost", claimId, ...refusal });
      else movers.push({ claim: this.add(listed.acquire), listed });
    }
    for (const { claim, listed } of movers)
      if (listed.state === "ending") this.release("release", claim.acquire.claimId);
    new Resumption(this.context, this, movers, () => this.outbox.emit({ kind: "resumed" }));
  }

  /** Ids only rise, so a late release can never name a newer claim, and nothing need be remembered of old ones. */
  private takeId(claimId: number): Refusal | undefined {
    if (!Number.isSafeInteger(claimId)) return invalid("a claim id must be below 2^53");
    if (claimId <= this.highestId) {
      const message = `the claim id ${claimId} is not above ${this.highestId}, which was used before; ids must rise`;
      return { reason: "DUPLICATE_CLAIM", message };
    }
    this.highestId = claimId;
    return undefined;
  }

  private add(acquire: Acquire): Claim {
    const claim = new Claim(this.context, this, acquire);
    this.claims.set(acquire.claimId, claim);
    this.context.tally(this.peer.account, 1);
    this.idleSinceMs = undefined;
    return claim;
  }

  private reject(claimId: number, { reason, message }: Refusal): void {
    this.context.observer.rejected?.(reason);
    this.emit({ kind: "rejected", claimId, reason, message });
  }
}
