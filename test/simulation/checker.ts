// The promises that no fault excuses. Nothing here comes from the core: claims are known by their values, and what
// may hold together is worked out afresh.
import type { Ledger, Row } from "./ledger.js";
import type { Ticket } from "./ticket.js";
import { Violation, type World } from "./world.js";

type Terms = Pick<Ticket["terms"], "mode" | "limit" | "permits">;

const FOREIGNER: Terms = { mode: "exclusive", limit: 0, permits: 0 };
/** A process that wakes needs this long to run what was due. */
const WAKING_MS = 3;

function canHoldTogether(all: readonly Terms[]): boolean {
  if (all.length < 2 || all.every(({ mode }) => mode === "shared")) return true;
  const { limit } = all[0]!;
  if (!all.every((each) => each.mode === "semaphore" && each.limit === limit)) return false;
  return all.reduce((sum, { permits }) => sum + (permits || 1), 0) <= limit;
}

export class Checker {
  /** In a run where every resumable session always has somewhere to go. */
  expectsNoLoss = false;
  /** In such a run, a drain must spare ordinary sessions too. */
  hasOnlyDrains = false;
  private readonly tickets = new Map<string, Ticket>();
  private readonly grants = new Map<string, Ticket[]>();

  constructor(
    private readonly world: World,
    private readonly ledger: Ledger,
  ) {
    ledger.onAppend = (row) => {
      const ticket = this.ticket(row.label);
      if (ticket) ticket.wasBlocked ||= this.isBlocked(ticket, row.name, row.fence);
    };
    ledger.onRemove = ({ label, name, fence }) => {
      const ticket = this.ticket(label);
      if (ticket?.state === "held" && ticket.fence === fence) this.checkCover(ticket, name);
    };
  }

  ticket(label: string): Ticket | undefined {
    return this.tickets.get(label);
  }

  /** Whether what is truly ahead of this fence in the store, of the rows that count, keeps the claim from holding. */
  isBlocked(ticket: Ticket, name: string, fence: bigint, counts?: (row: Row) => boolean): boolean {
    const together: Terms[] = [ticket.terms];
    let last = 0n;
    for (const row of this.ledger.rows(name)) {
      if (row.fence >= fence || row.fence === last || (counts && !counts(row))) continue;
      last = row.fence;
      together.push(this.ticket(row.label)?.terms ?? FOREIGNER);
      if (!canHoldTogether(together)) return true;
    }
    return false;
  }

  made(ticket: Ticket): void {
    this.tickets.set(ticket.label, ticket);
  }

  granted(ticket: Ticket): void {
    this.world.count(`grants: ${ticket.terms.mode}`);
    if (ticket.terms.names.length > 1) this.world.count("grants on several names");
    if (ticket.terms.minHoldMs > 0) this.world.count("grants with min_hold");
    if (ticket.trustedUntilMs <= this.world.nowMs) fail("the holder knows first", ticket, "was granted past its lease");
    for (const name of ticket.terms.names) {
      if (ticket.forced.includes(name)) continue;
      let earlier = this.grants.get(name);
      if (!earlier) this.grants.set(name, (earlier = []));
      this.checkExclusion(ticket, name, earlier);
      for (const other of earlier) if (!other.forced.includes(name)) this.checkPair(name, ticket, other);
      const isWanted = (row: Row) => !row.anchor || this.ticket(row.label)?.state !== "over";
      if (this.isBlocked(ticket, name, ticket.fence, isWanted))
        fail("first come, first served", ticket, `was granted past an entry ahead of it on ${name}`);
      this.checkCover(ticket, name);
      earlier.push(ticket);
    }
  }

  /** After each step of a holder's client. */
  trusted(ticket: Ticket, untilMs: number): void {
    const { nowMs } = this.world;
    if (ticket.trustedUntilMs < nowMs - 1e-3 && untilMs > nowMs + 1e-3)
      fail("the holder knows first", ticket, "was revived");
    const isLonger = untilMs > ticket.trustedUntilMs;
    ticket.trustedUntilMs = untilMs;
    if (isLonger) for (const name of ticket.terms.names) this.checkCover(ticket, name);
  }

  /** Its user has just heard why it failed or was lost. */
  told(ticket: Ticket): void {
    const { reason, terms, client } = ticket;
    this.world.count(`ended: ${reason}`);
    if (reason === "CANCELLED" || reason === "SESSION_CLOSED" || ticket.forced.length > 0) return;
    if (reason === "BUSY" || reason === "LIMIT_MISMATCH") {
      if (!ticket.wasBlocked) fail("a free lock is won", ticket, `got ${reason} with nothing in its way`);
      if (reason === "BUSY" && this.world.nowMs < ticket.madeAtMs + (terms.waitMs ?? Infinity) * 0.98)
        fail("a wait is waited", ticket, "got BUSY early");
    } else if (reason === "HOLD_LIMIT") {
      if (ticket.grant && this.world.nowMs < ticket.grant.atMs + (terms.maxHoldMs || Infinity) * 0.98 - 2)
        fail("max_hold", ticket, "was cut short");
    } else if (reason === "REVOKED") {
      if (!ticket.isRevoked) fail("nothing is lost without cause", ticket, "was revoked by nobody");
    } else if (
      this.expectsNoLoss &&
      (client.open.resumable || this.hasOnlyDrains) &&
      (ticket.grant || ticket.queuedAtMs < Infinity)
    ) {
      fail("a session with somewhere to go loses nothing", ticket, `ended with ${reason}`);
    }
  }

  /** Its client has heard `released` or `busy`. */
  acknowledged(ticket: Ticket): void {
    // A store that has disowned an anchor frees nothing until the leases on it are over.
    if (ticket.pipes.some(({ server }) => server.store.hasVoided)) return;
    const hasMoved = ticket.pipes.length > 1;
    for (const name of ticket.terms.names) {
      for (const row of this.ledger.rows(name)) {
        if (!row.anchor) continue;
        if (hasMoved ? row.fence === ticket.fence : row.label === ticket.label)
          fail("an acknowledged release is free", ticket, `is still in the store on ${name}`);
        if (!hasMoved && ticket.terms.mode === "exclusive" && row.fence < ticket.fence && ticket.forced.length === 0)
          fail("an acknowledged release is free", ticket, `left ${row.label} ahead of it on ${name}`);
      }
    }
  }

  private checkExclusion(ticket: Ticket, name: string, earlier: readonly Ticket[]): void {
    const { nowMs } = this.world;
    if (ticket.isDropped) return;
    const held = earlier.filter((each) => each.state === "held" && !each.isDropped && !each.forced.includes(name));
    const check = (promise: string, others: Ticket[], what: string) => {
      if (canHoldTogether([ticket, ...others].map(({ terms }) => terms))) return;
      fail(promise, ticket, `was granted ${name} while ${others.map(({ label }) => label).join(", ")} ${what}`);
    };
    const trusting = held.filter((each) => each.trustedUntilMs > nowMs);
    check("exclusion", trusting, "held it");
    const untold = held.filter((each) => !each.reason && each.client.process.pausedUntilMs + WAKING_MS < nowMs);
    check("the holder knows first", untold, "had not been told");
  }

  /** Whether or not anyone waits: if all went silent now, the store would keep others out as long as it is trusted. */
  private checkCover(ticket: Ticket, name: string): void {
    if (ticket.trustedUntilMs <= this.world.nowMs || ticket.isDropped || ticket.forced.includes(name)) return;
    const row = this.ledger.rows(name).find(({ fence, anchor }) => anchor && fence === ticket.fence);
    if (!row) fail("exclusion", ticket, `trusts ${name}, and has no entry there`);
    if (row.anchor!.expiresAtMs! < ticket.trustedUntilMs)
      fail("the holder knows first", ticket, `trusts ${name} for longer than its anchor is sure to live`);
  }

  private checkPair(name: string, ticket: Ticket, other: Ticket): void {
    const [first, second] = other.grant!.step <= ticket.grant!.step ? [other, ticket] : [ticket, other];
    const [low, high] = other.fence < ticket.fence ? [other, ticket] : [ticket, other];
    // A timed wait that the old coordinator ended during a move joins the queue again for what is left of it.
    const waitLeftMs = high.madeAtMs + (high.terms.waitMs ?? Infinity) - high.grant!.atMs;
    const hasRunOut = high.pipes.length > 1 && waitLeftMs < 1100;
    if (high.queuedAtMs < low.madeAtMs && !hasRunOut && high.forced.length === 0)
      fail("first come, first served", high, `lost its place on ${name} to ${low.label}`);
    if (first.fence < second.fence && first.terms.minHoldMs === 0) return;
    if (canHoldTogether([first.terms, second.terms])) return;
    if (first.fence >= second.fence)
      fail("fences rise", second, `has no larger a fence than ${first.label} on ${name}`);
    if (second.grant!.atMs < first.grant!.atMs + first.terms.minHoldMs)
      fail("min_hold", second, `was granted ${name} too soon after ${first.label}`);
  }
}

export function fail(promise: string, ticket: Ticket, what: string): never {
  throw new Violation(promise, `${ticket.label} ${what}`);
}
