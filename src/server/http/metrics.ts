import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Reason } from "../../../clients/typescript/src/protocol/errors.js";
import type { Security } from "../access/security.js";
import type { Serving } from "../serve.js";

const LOCK_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 2, 10, 60, 300, 3600];
const STORE_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const BATCH_SIZES = [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

// These start at 0, because Prometheus sees no increase in a series that is born at 1.
const LOSSES: Reason[] = [
  "LEASE_EXPIRED",
  "ANCHOR_EXPIRED",
  "REVOKED",
  "ENTRY_REMOVED",
  "HOLD_LIMIT",
  "SLOW_READER",
  "SHUTTING_DOWN",
];
const REFUSALS: Reason[] = [
  "OVERLOADED",
  "QUEUE_FULL",
  "TOO_MANY_CLAIMS",
  "STORE_UNAVAILABLE",
  "UNAUTHENTICATED",
  "PERMISSION_DENIED",
];

/** What /metrics shows. No label holds a lock's, an owner's or a key's name. */
export class Metrics {
  readonly registry = new Registry();
  readonly wait = this.histogram("wait_seconds", "From a claim's arrival to its grant.", LOCK_SECONDS);
  readonly hold = this.histogram("hold_seconds", "From a grant to the claim's end.", LOCK_SECONDS);
  readonly batch = this.histogram("store_batch_operations", "Operations in one commit.", BATCH_SIZES);
  readonly commit = this.histogram("store_commit_seconds", "How long the store took to commit.", STORE_SECONDS);
  readonly busy = this.counter("busy_total", "Tries and waits that ended with no grant.");
  readonly losses = this.counter("losses_total", "Claims that the coordinator ended.", LOSSES);
  readonly refusals = this.counter("refusals_total", "Calls and commands that were refused.", REFUSALS);

  /** Adds what is read at each scrape. */
  follow({ coordinator, gateway, queries }: Serving, { tls, settings }: Security): void {
    // Among them is the event loop's delay.
    collectDefaultMetrics({ register: this.registry });
    this.gauge("ready", "1 while new sessions are taken.", () => Number(coordinator.isReady));
    this.gauge("sessions", "Sessions.", () => coordinator.counts.sessions);
    this.gauge("holders", "Claims that hold.", () => coordinator.counts.holders);
    this.gauge("waiters", "Claims that don't hold.", () => coordinator.counts.waiters);
    this.gauge("names", "Names with a claim here.", () => coordinator.counts.names);
    this.gauge("watchers", "Watch streams.", () => queries.watchers.count);
    this.gauge("anchors", "Anchors that are open in the store.", () => gateway.anchors);
    this.gauge("store_backlog_operations", "Operations waiting to be sent to the store.", () => gateway.backlog);
    this.gauge("vouched_seconds", "For how much longer the store vouches for this coordinator.", () =>
      Math.max(0, (gateway.vouchedUntil() - performance.now()) / 1000),
    );
    this.gauge("reload_failing", "1 while the certificates or keys on disk can't be used.", () =>
      Number(settings.some(({ isStale }) => isStale)),
    );
    if (!tls) return;
    const expiry = (): number => Date.parse(tls.value.certificate.validTo) / 1000;
    this.gauge("certificate_expiry_timestamp_seconds", "When the certificate in use expires.", expiry);
  }

  private histogram(name: string, help: string, buckets: number[]): Histogram {
    return new Histogram({ name: `tenure_${name}`, help, buckets, registers: [this.registry] });
  }

  private counter(name: string, help: string, reasons: Reason[] = []): Counter {
    const labelNames = reasons.length > 0 ? ["reason"] : [];
    const counter = new Counter({ name: `tenure_${name}`, help, labelNames, registers: [this.registry] });
    for (const reason of reasons) counter.inc({ reason }, 0);
    return counter;
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `tenure_${name}`,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }
}
