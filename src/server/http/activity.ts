import type { Reason } from "../../../clients/typescript/src/protocol/errors.js";
import type { ClaimView, Observer } from "../../core/ports.js";
import type { Metrics } from "./metrics.js";
import type { Contended, Held, Loss, Overview } from "./views.js";

const SHOWN = 8;
/** Far more than are shown, so that one team's losses don't soon push out another's. */
const KEPT_LOSSES = 2000;
const KEPT_NAMES = 4000;
const PERIOD_MS = 60_000;

/** Hears what the core and the store do, for the metrics and the dashboard. Its memory is bounded. */
export class Activity implements Observer {
  commitMs: number | undefined;
  private losses: Loss[] = [];
  /** How often each name was contended, in this period and the last. */
  private contention = new Map<string, number>();
  private earlier = new Map<string, number>();

  constructor(private readonly metrics: Metrics) {
    setInterval(() => this.rotate(), PERIOD_MS).unref();
  }

  granted(claim: ClaimView, waitedMs: number, wasQueued: boolean): void {
    this.metrics.wait.observe(waitedMs / 1000);
    if (wasQueued) this.contend(claim);
  }

  freed(_claim: ClaimView, heldMs: number): void {
    this.metrics.hold.observe(heldMs / 1000);
  }

  busy(claim: ClaimView): void {
    this.metrics.busy.inc();
    this.contend(claim);
  }

  rejected(reason: Reason): void {
    this.metrics.refusals.inc({ reason });
  }

  lost({ names, owner, grantedAtMs }: ClaimView, reason: Reason): void {
    // The old stream of a session that has moved loses nothing.
    if (reason === "MOVED") return;
    this.metrics.losses.inc({ reason });
    for (const name of names)
      this.losses.push({ name, owner, reason, wasHolder: grantedAtMs !== undefined, atMs: Date.now() });
    if (this.losses.length > 2 * KEPT_LOSSES) this.losses = this.losses.slice(-KEPT_LOSSES);
  }

  readonly committed = (operations: number, tookMs: number): void => {
    this.commitMs = tookMs;
    this.metrics.batch.observe(operations);
    this.metrics.commit.observe(tookMs / 1000);
  };

  /** One pass over the claims, keeping only the few that are shown. */
  rank(
    claims: Iterable<ClaimView>,
    mayRead: (name: string) => boolean,
  ): Pick<Overview, "longest" | "contended" | "losses"> {
    const nowMs = performance.now();
    const longest: Held[] = [];
    const waiters = new Map<string, number>();
    for (const { names, owner, grantedAtMs } of claims) {
      for (const name of names) {
        if (!mayRead(name)) continue;
        if (grantedAtMs === undefined) waiters.set(name, (waiters.get(name) ?? 0) + 1);
        else keepTop(longest, { name, owner, heldMs: nowMs - grantedAtMs }, ({ heldMs }) => heldMs);
      }
    }
    const contended: Contended[] = [];
    for (const name of new Set([...waiters.keys(), ...this.contention.keys(), ...this.earlier.keys()])) {
      const recent = (this.contention.get(name) ?? 0) + (this.earlier.get(name) ?? 0);
      if (mayRead(name))
        keepTop(contended, { name, waiters: waiters.get(name) ?? 0, recent }, (each) => each.waiters + each.recent);
    }
    const losses = this.losses.filter(({ name }) => mayRead(name));
    return { longest, contended, losses: losses.slice(-SHOWN).reverse() };
  }

  private contend({ names }: ClaimView): void {
    for (const name of names) this.contention.set(name, (this.contention.get(name) ?? 0) + 1);
    if (this.contention.size <= KEPT_NAMES) return;
    this.contention = new Map([...this.contention].sort((a, b) => b[1] - a[1]).slice(0, KEPT_NAMES / 2));
  }

  private rotate(): void {
    this.earlier = this.contention;
    this.contention = new Map();
  }
}

/** Each name shows once, with its best score. */
function keepTop<T extends { name: string }>(top: T[], item: T, score: (item: T) => number): void {
  if (top.length === SHOWN && score(item) <= score(top[SHOWN - 1] as T)) return;
  const rival = top.find(({ name }) => name === item.name);
  if (!rival) top.push(item);
  else if (score(item) > score(rival)) top[top.indexOf(rival)] = item;
  top.sort((a, b) => score(b) - score(a)).splice(SHOWN);
}
