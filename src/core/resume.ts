import type { Reason } from "../../clients/typescript/src/protocol/errors.js";
import type { ResumedClaim } from "../../clients/typescript/src/protocol/messages.js";
import type { Detail, Located } from "../stores/store.js";
import { ANCHOR_EXPIRED, type Claim, type Host } from "./claim.js";
import type { Context } from "./context.js";
import { formatData, formatMode, parseData, parseId, type EntryId } from "./entry-format.js";

/**
 * With less of its wait left than this, a waiter that isn't found was probably timed out by its old coordinator. It
 * joins the queue again, and so gets the answer that it missed.
 */
const TIMEOUT_SKEW_MS = 1000;

export interface Mover {
  readonly claim: Claim;
  readonly listed: ResumedClaim;
}

/** The entries that one append or move made. */
interface Trace {
  readonly id: EntryId;
  readonly entries: Located[];
  detail: Detail | undefined;
}

/** Moves the claims of a `Resume` under this coordinator's anchors, in rounds of sync, read and move. */
export class Resumption {
  private readonly listedIds: Set<number>;
  private unsettled: number;
  private again: Mover[] = [];

  constructor(
    private readonly context: Context,
    private readonly host: Host,
    movers: readonly Mover[],
    private readonly done: () => void,
  ) {
    this.listedIds = new Set(movers.map(({ listed }) => listed.acquire.claimId));
    this.unsettled = movers.length + 1;
    for (const mover of movers) {
      mover.claim.isInUse = mover.listed.state === "held";
      mover.claim.wasQueued = mover.listed.state === "queued";
      mover.claim.onBerthed = () => this.retry(mover);
      context.store.reserve(mover.claim);
    }
    this.settled();
  }

  /** Puts a claim in the next round, which starts when all have had their turn in this one. */
  private retry(mover: Mover): void {
    this.again.push(mover);
    this.settled();
  }

  private settled(): void {
    if (--this.unsettled > 0) return;
    const movers = this.again;
    if (movers.length === 0) return this.done();
    this.again = [];
    this.unsettled = movers.length;
    this.context.store.sync(() => this.survey(movers));
  }

  private survey(movers: readonly Mover[]): void {
    const { store } = this.context;
    const names = new Set(movers.flatMap(({ claim }) => claim.names));
    const byClaim = new Map<number, Map<string, Trace>>();
    let owed = names.size;
    const answered = (): void => {
      if (--owed > 0) return;
      for (const mover of movers) this.decide(mover, [...(byClaim.get(mover.listed.acquire.claimId)?.values() ?? [])]);
    };
    for (const name of names) {
      store.read(name, (entries) => {
        for (const entry of entries) {
          const id = parseId(entry.id);
          if (id?.session !== this.host.key || id.minHoldMs > 0) continue;
          if (!this.listedIds.has(id.claimId)) {
            if (id.epoch < this.host.epoch) this.discard([{ name, ...entry }], () => {});
            continue;
          }
          const traces = byClaim.getOrInsert(id.claimId, new Map());
          const trace = traces.getOrInsert(entry.id, { id, entries: [], detail: undefined });
          if (trace.entries.push({ name, ...entry }) > 1) continue;
          owed++;
          store.describe(name, [entry], ([detail]) => {
            trace.detail = detail;
            answered();
          });
        }
        answered();
      });
    }
  }

  private decide(mover: Mover, traces: Trace[]): void {
    const { claim, listed } = mover;
    // Its client will look for it elsewhere, and a move from here would only get in the way.
    if (!this.host.canHold && (claim.ending ?? "drop") === "drop") {
      claim.depart();
      return this.settled();
    }
    // This resume is itself the stale one: the client has gone on to another.
    if (traces.some(({ id }) => id.epoch >= this.host.epoch))
      return this.giveUp(claim, "MOVED", "the claim was resumed on another stream");
    if (traces.some(({ detail }) => !detail)) return this.retry(mover);
    if (listed.state === "ending" && traces.length > 0) {
      const entries = traces.flatMap((trace) => trace.entries);
      return this.discard(entries, () => this.retry(mover));
    }
    const whole = traces.filter(({ entries }) => entries.length === claim.names.length);
    if (traces.some((trace) => !whole.includes(trace) && isTorn(trace, traces, claim))) return this.retry(mover);
    const held = listed.state === "held" ? traces.filter(({ detail }) => detail?.fence === listed.fence) : [];
    // An append on a stream that was given up can land late, so a claim may have more than one trace.
    const [chosen] = (listed.state === "held" ? held : traces)
      .filter((trace) => whole.includes(trace) && formatMode(trace.id.mode) === formatMode(claim.mode))
      .sort((a, b) => b.id.epoch - a.id.epoch);
    for (const trace of traces) if (trace !== chosen && !held.includes(trace)) this.discard(trace.entries, () => {});
    if (chosen) return this.move(mover, chosen);
    claim.remains = held.flatMap((trace) => trace.entries);
    if (listed.state === "held" || (listed.state === "queued" && claim.waitLeftMs > TIMEOUT_SKEW_MS))
      return this.giveUp(claim, "ENTRY_REMOVED", "its entry was gone from the store when the session resumed");
    const refusal = this.host.checkRoom(claim);
    if (refusal) claim.refuse(refusal.reason, refusal.message);
    claim.append();
    this.settled();
  }

  private move(mover: Mover, { entries, detail }: Trace): void {
    const { claim, listed } = mover;
    const { fence, data } = detail as Detail;
    const from = claim.names.map((name) => entries.find((entry) => entry.name === name) as Located);
    const id = claim.entryId;
    claim.queuedAtMs = parseData(id, data).queuedAtMs;
    const operation = { kind: "move", from, id, fence, data: formatData(claim.data) } as const;
    this.context.store.submit(operation, claim.berth, (outcome) => {
      if (outcome.kind === "missing") return this.retry(mover);
      if (outcome.kind === "done") {
        const placements = from.map(({ place }) => ({ place, previous: undefined }));
        claim.placed(id, fence, placements, listed.state === "held" ? listed.heldMs : undefined);
        return this.settled();
      }
      claim.remains = from;
      // Not `rejected`: the client takes every holder that isn't lost by `resumed` to have been moved.
      if (outcome.kind !== "refused") this.giveUp(claim, "ANCHOR_EXPIRED", ANCHOR_EXPIRED);
      else this.giveUp(claim, "STORE_REFUSED", `the store refused to move it: ${outcome.message}`);
    });
  }

  private giveUp(claim: Claim, reason: Reason, message: string): void {
    claim.strand(reason, message);
    this.settled();
  }

  /** Not through the queue's view: a pin that the view hasn't seen may stand beside an entry, and only a read tells. */
  private discard(entries: readonly Located[], done: () => void): void {
    let owed = entries.length;
    for (const entry of entries)
      this.context.store.submit({ kind: "remove", entry }, undefined, () => void (--owed === 0 && done()));
  }
}

/** Reads of several names aren't one snapshot, so a rival move can show a whole claim as parts with one fence. */
function isTorn(part: Trace, traces: readonly Trace[], claim: Claim): boolean {
  const parts = traces.filter(({ detail }) => detail?.fence === part.detail?.fence);
  return parts.flatMap(({ entries }) => entries).length === claim.names.length;
}
