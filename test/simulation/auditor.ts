// The promises that are about time. They are due only while no fault excuses a delay.
import type { Row } from "./ledger.js";
import type { Rig } from "./rig.js";
import type { Ticket } from "./ticket.js";
import { Violation } from "./world.js";

const AUDIT_MS = 250;
/** Shorter than most leases, so that waiting for one to end doesn't pass for "at once". */
const PROMPT_MS = 500;
const SOON_MS = 1250;

type Complaint = readonly [promise: string, what: string, allowedMs: number];

const ORPHANED: Complaint = ["a dropped or silent session is released", "is still in the store", PROMPT_MS];
const ASLEEP: Complaint = ["progress", "has nothing in its way, and no grant", SOON_MS];
const OVERDUE: Complaint = ["progress", "has run out of time, and has no answer", SOON_MS];
const UNTOLD: Complaint = ["a holder is told", "was revoked or removed, and doesn't know", SOON_MS];
const OVERSTAYING: Complaint = ["max_hold", "holds past its limit", SOON_MS];

export class Auditor {
  /** Since when each row or claim has been in the wrong. */
  private sinceMs = new Map<Row | Ticket, number>();

  constructor(private readonly rig: Rig) {
    this.audit();
  }

  private audit(): void {
    const { world, ledger, clients } = this.rig;
    const before = this.sinceMs;
    this.sinceMs = new Map();
    world.after(AUDIT_MS, () => this.audit());
    if (world.nowMs < world.troubledUntilMs) return;
    const note = (subject: Row | Ticket, complaint: Complaint | undefined) => {
      if (!complaint) return;
      const [promise, what, allowedMs] = complaint;
      const sinceMs = before.get(subject) ?? world.nowMs;
      if (world.nowMs - sinceMs >= allowedMs) throw new Violation(promise, `${subject.label} ${what}`);
      this.sinceMs.set(subject, sinceMs);
    };
    const rows = ledger.allRows().filter((row) => row.anchor && row.label);
    const byLabel = new Map<string, Row[]>();
    for (const row of rows) {
      note(row, this.judgeRow(row));
      byLabel.set(row.label, [...(byLabel.get(row.label) ?? []), row]);
    }
    for (const client of clients) {
      if (world.nowMs < client.troubledUntilMs) continue;
      for (const ticket of client.tickets) note(ticket, this.judgeTicket(ticket, byLabel.get(ticket.label) ?? []));
    }
  }

  private judgeRow({ label }: Row): Complaint | undefined {
    const { checker, world } = this.rig;
    const isKept = checker
      .ticket(label)!
      .pipes.some((pipe) => pipe.labels.has(label) && pipe.keptUntilMs > world.nowMs);
    return isKept ? undefined : ORPHANED;
  }

  private judgeTicket(ticket: Ticket, rows: readonly Row[]): Complaint | undefined {
    const { checker, world } = this.rig;
    const { waitMs = Infinity, maxHoldMs } = ticket.terms;
    if (ticket.state === "waiting") {
      if (world.nowMs > ticket.madeAtMs + waitMs) return OVERDUE;
      return rows.some((row) => checker.isBlocked(ticket, row.name, row.fence)) ? undefined : ASLEEP;
    }
    if (ticket.state !== "held" || ticket.reason) return undefined;
    const own = rows.filter((row) => row.fence === ticket.fence);
    if (own.length < ticket.terms.names.length || own.some((row) => row.note !== undefined)) return UNTOLD;
    return maxHoldMs > 0 && world.nowMs > ticket.grant!.atMs + maxHoldMs ? OVERSTAYING : undefined;
  }
}
