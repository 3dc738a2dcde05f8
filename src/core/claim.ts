import type { Timer } from "../../clients/typescript/src/protocol/clock.js";
import type { Reason } from "../../clients/typescript/src/protocol/errors.js";
import type { Acquire, ClaimEvent, EntryInfo } from "../../clients/typescript/src/protocol/messages.js";
import type { Entry, Located, Placement } from "../stores/store.js";
import type { Context } from "./context.js";
import { entryInfo } from "./describe.js";
import { formatData, formatId, parseId, retryId, type EntryData } from "./entry-format.js";
import { EXCLUSIVE, SHARED, type Mode } from "./grant-rule.js";
import type { Lease } from "./lease.js";
import type { Refusal } from "./limits.js";
import { MinHold } from "./min-hold.js";
import type { Berth, BerthRequest, ClaimView, Outcome } from "./ports.js";
import type { Occupant, OwnSpot, Queue } from "./queue.js";
import { removeRemains } from "./remains.js";
import { keepVigil } from "./vigil.js";
import { reportWait } from "./waiting.js";

/** A session's deletes beyond this many at once give way to those of other sessions. */
const PROMPT_DEPARTURES = 64;

/** What a claim needs of its session. */
export interface Host {
  readonly key: string;
  readonly epoch: number;
  readonly owner: string;
  readonly lease: Lease;
  /** Whether a grant would reach a client whose lease runs. */
  readonly canHold: boolean;
  /** How many of its claims wait for their deletes. */
  leaving: number;
  emit(event: ClaimEvent): void;
  /** For a resumed claim that turns out to be new to the store. */
  checkRoom(claim: Claim): Refusal | undefined;
  /** The claim has left the store. */
  forget(claim: Claim): void;
}

/**
 *   placing -> waiting -> (pinning ->) held -> leaving -> gone
 *
 * `placing` and `pinning` wait for the store, and an ending that comes meanwhile waits with them.
 * `leaving` waits for its deletes.
 */
type State = "placing" | "waiting" | "pinning" | "held" | "leaving" | "gone";

/** `release` and `cancel` are the client's own word; `drop` is every other ending. */
export type Ending = "release" | "cancel" | "drop";

/** One request for a lock, from its arrival until it has left the store. */
export class Claim implements Occupant, BerthRequest, ClaimView {
  state: State = "placing";
  readonly names: readonly string[];
  readonly mode: Mode;
  readonly madeAtMs: number;
  queuedAtMs: number;
  grantedAtMs: number | undefined;
  fence = 0n;
  spots: OwnSpot[] = [];
  berth: Berth | undefined;
  ending: Ending | undefined;
  /** Set by a resume, which finds the claim's entries in place of appending them. */
  onBerthed: (() => void) | undefined;
  /** Its entries from before a resume, if they could not be moved. */
  remains: readonly Located[] | undefined;
  /** Whether its client may be using the lock, which a resumed holder does from the start. */
  isInUse = false;
  wasQueued = false;
  isOutOfTime = false;
  /** It was sent `lost`. */
  private isLost = false;
  private readonly queues: Queue[];
  private room = 0;
  private minHold: MinHold | undefined;
  private timer: Timer | undefined;
  /** Sent once the claim has left the store. */
  private farewells: ClaimEvent[] | undefined;

  constructor(
    readonly context: Context,
    readonly host: Host,
    readonly acquire: Acquire,
  ) {
    const { names, mode, limit, permits } = acquire;
    this.names = names.length === 1 ? names : [...new Set(names)];
    this.mode =
      mode === "semaphore" ? { kind: mode, limit, permits: permits || 1 } : mode === "shared" ? SHARED : EXCLUSIVE;
    this.madeAtMs = context.clock.now();
    this.queuedAtMs = context.clock.wallMs();
    this.queues = this.names.map((name) => context.join(name));
  }

  get owner(): string {
    return this.host.owner;
  }

  get neededUntilMs(): number {
    return this.host.lease.deadlineMs;
  }

  get entryId(): string {
    return formatId(this.host.key, this.acquire.claimId, this.host.epoch, this.mode);
  }

  get data(): EntryData {
    const { owner, queuedAtMs, names } = this;
    const { value } = this.acquire;
    return { owner, coordinator: this.context.name, queuedAtMs, value, names: names.length > 1 ? names : undefined };
  }

  berthed(berth: Berth, room: number): void {
    this.berth = berth;
    this.room = room;
    this.host.lease.rest(berth);
    if (this.onBerthed) this.onBerthed();
    else this.append();
  }

  append(attempt = 0): void {
    if (this.ending) return this.depart();
    const id = retryId(this.entryId, attempt);
    const operation = { kind: "append", names: this.names, id, data: formatData(this.data) } as const;
    const appended = (outcome: Outcome): void => {
      if (outcome.kind === "placed") this.placed(id, outcome.fence, outcome.placements);
      else if (outcome.kind === "missing") this.append(attempt + 1);
      else this.failed(outcome);
    };
    const canLinger = this.acquire.waitMs !== 0 && this.queues.every((queue) => queue.isBackedUp);
    this.context.store.submit(operation, this.berth, appended, { canLinger, isWithdrawn: () => Boolean(this.ending) });
  }

  /** The entries are in the store. `heldMs` is for a resumed holder. */
  placed(id: string, fence: bigint, placements: readonly Placement[], heldMs?: number): void {
    if (this.berth?.isEnded) return this.failed({ kind: "ended" });
    this.fence = fence;
    this.state = "waiting";
    this.spots = placements.map(({ place, previous }, i) => {
      const queue = this.queues[i] as Queue;
      return {
        entry: { name: queue.name, id, place },
        mode: this.mode,
        slot: undefined,
        queue,
        occupant: this,
        previous,
        unwatch: undefined,
      };
    });
    if (heldMs !== undefined) this.hold(heldMs);
    for (const spot of this.spots) spot.queue.enter(spot, this.onBerthed !== undefined);
    if (this.ending) return this.depart();
    this.context.guard.add(this);
    if (this.state === "waiting") this.wait();
  }

  /** The store didn't take an entry or a pin. */
  failed(outcome: Outcome): void {
    if (outcome.kind === "refused") this.refuse("STORE_REFUSED", `the store refused the entry: ${outcome.message}`);
    else this.lose("ANCHOR_EXPIRED", ANCHOR_EXPIRED);
    this.depart();
  }

  /** A resume could not move it. */
  strand(reason: Reason, message: string): void {
    // An earlier `lost` promised its holder time to stop, which no longer holds.
    this.isLost = false;
    this.lose(reason, message);
    if (this.ending || !this.remains?.length) this.depart();
    else this.state = "waiting";
  }

  admitted(): void {
    if (this.state !== "waiting" || this.ending || !this.host.canHold || this.berth?.isEnded) return;
    for (const spot of this.spots) if (!spot.slot?.isAdmitted) return;
    if (this.acquire.minHoldMs > 0 && !this.minHold?.coversGrant) return this.pin();
    this.minHold?.granted();
    this.hold(0);
    this.host.emit({ kind: "granted", claimId: this.acquire.claimId, fence: this.fence });
    this.context.observer.granted?.(this, (this.grantedAtMs as number) - this.madeAtMs, this.wasQueued);
  }

  vanished(spot: OwnSpot, entries: readonly Entry[]): void {
    if (this.state === "leaving" || this.state === "gone") return;
    spot.unwatch?.();
    this.spots = this.spots.filter((each) => each !== spot);
    const isMoved = entries.some(({ id }) => {
      const other = parseId(id);
      return (
        other?.session === this.host.key && other.claimId === this.acquire.claimId && other.epoch > this.host.epoch
      );
    });
    if (isMoved) this.lose("MOVED", "the claim was resumed on another stream");
    else this.lose("ENTRY_REMOVED", "its entry was removed from the store, by a forced revoke or by hand");
    if (this.spots.length === 0) this.end("drop");
  }

  describe({ entry }: OwnSpot): EntryInfo {
    const info = entryInfo(entry.name, entry, this.context.store.locate(entry.name, entry), this.fence, this.data);
    return { ...info, heldMs: this.heldMs };
  }

  get heldMs(): number | undefined {
    return this.grantedAtMs === undefined ? undefined : Math.floor(this.context.clock.now() - this.grantedAtMs);
  }

  get waitLeftMs(): number {
    const { waitMs } = this.acquire;
    return waitMs === undefined ? Infinity : this.madeAtMs + waitMs - this.context.clock.now();
  }

  watchEntries(): void {
    for (const spot of this.spots) if (!spot.unwatch) keepVigil(this, spot);
  }

  /** The one way in which the coordinator ends a claim. A holder stays protected until it lets go or would have to. */
  lose(reason: Reason, message: string): void {
    if (this.ending || this.isLost) return;
    this.isLost = true;
    this.host.emit({ kind: "lost", claimId: this.acquire.claimId, reason, message });
    this.context.observer.lost?.(this, reason);
    if (!this.isInUse) return this.end("drop");
    // Later heartbeats don't move this: they don't show that the client has read `lost`.
    this.after(this.host.lease.deadlineMs - this.context.clock.now(), () => this.end("drop"));
  }

  refuse(reason: Reason, message: string): void {
    if (this.ending) return;
    this.context.observer.rejected?.(reason);
    this.end("drop", { kind: "rejected", claimId: this.acquire.claimId, reason, message });
  }

  /** Takes the claim out of the store, and then sends `farewell`. */
  end(ending: Ending, farewell?: ClaimEvent): void {
    if (farewell) (this.farewells ??= []).push(farewell);
    if (this.ending) return;
    this.ending = ending;
    if (this.state !== "placing" && this.state !== "pinning") this.depart();
  }

  /** Goes through with the ending, now that the store has nothing in flight for this claim. */
  depart(): void {
    if (this.state === "leaving" || this.state === "gone") return;
    const { context, spots, berth } = this;
    this.state = "leaving";
    this.ending ??= "drop";
    this.timer?.cancel();
    context.guard.delete(this);
    for (const spot of spots) spot.unwatch?.();
    if (this.grantedAtMs !== undefined) {
      context.counts.holders--;
      context.observer.freed?.(this, context.clock.now() - this.grantedAtMs);
    }
    let owed = 1;
    const removed = (): void => void (--owed === 0 && this.finish());
    // A pin that another coordinator made for this claim may not be in the line yet.
    const isHandoff = this.ending !== "drop" && this.acquire.minHoldMs === 0 && !berth?.isEnded;
    const isBulk = ++this.host.leaving > PROMPT_DEPARTURES || !this.host.canHold;
    for (const spot of spots) {
      spot.queue.leave(spot, isHandoff);
      if (berth?.isEnded) continue;
      owed++;
      spot.queue.remove(spot.entry, berth, isHandoff, removed, isBulk);
    }
    if (this.minHold && (this.ending === "cancel" || this.grantedAtMs === undefined)) {
      for (const pin of this.minHold.pins) {
        owed++;
        this.queues[this.names.indexOf(pin.name)]?.remove(pin, berth, false, removed);
      }
    }
    // Without a holder's own word, its old entries are left to the lease under which they were made.
    for (const entry of (this.ending === "drop" && this.isInUse ? undefined : this.remains) ?? []) {
      owed++;
      if (this.ending === "drop") context.store.submit({ kind: "remove", entry }, undefined, removed);
      else removeRemains(context.store, entry, this.host.epoch, removed);
    }
    removed();
  }

  private wait(): void {
    const leftMs = this.waitLeftMs;
    this.isOutOfTime = leftMs <= 0;
    if (leftMs > 0 && leftMs < Infinity) {
      this.after(leftMs, () => {
        this.isOutOfTime = true;
        reportWait(this);
      });
    }
    reportWait(this);
  }

  private pin(): void {
    const { spots } = this;
    this.state = "pinning";
    (this.minHold ??= new MinHold(this)).pin((outcome) => {
      this.state = "waiting";
      if (this.ending) this.depart();
      else if (outcome.kind === "done") this.admitted();
      else if (outcome.kind === "missing") for (const spot of spots) spot.queue.suspect();
      else this.failed(outcome);
    });
  }

  private hold(heldMs: number): void {
    const { maxHoldMs } = this.acquire;
    this.state = "held";
    this.grantedAtMs = this.context.clock.now() - heldMs;
    this.context.counts.holders++;
    this.isInUse = true;
    if (this.isLost) return;
    this.timer?.cancel();
    if (maxHoldMs > 0)
      this.after(maxHoldMs - heldMs, () => this.lose("HOLD_LIMIT", `its hold limit of ${maxHoldMs} ms has passed`));
  }

  private after(delayMs: number, task: () => void): void {
    this.timer?.cancel();
    this.timer = this.context.clock.after(delayMs, task);
  }

  private finish(): void {
    this.state = "gone";
    this.host.leaving--;
    if (this.berth) {
      this.berth.vacate(this.room);
      this.host.lease.lift(this.berth);
    }
    for (const queue of this.queues) this.context.part(queue);
    for (const farewell of this.farewells ?? []) this.host.emit(farewell);
    this.host.forget(this);
  }
}

export const ANCHOR_EXPIRED = "the coordinator's presence in the store expired, and its entries with it";
