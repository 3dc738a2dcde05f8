import type { Clock, Timer } from "../../clients/typescript/src/protocol/clock.js";
import type { Berth, StorePort } from "./ports.js";

/** How long a session has been promised. Never longer than any anchor under its claims is vouched for. */
export class Lease {
  deadlineMs: number;
  /** With the number of claims on each. */
  private readonly berths = new Map<Berth, number>();
  private timer: Timer;

  constructor(
    private readonly clock: Clock,
    private readonly store: StorePort,
    readonly ttlMs: number,
    private readonly expired: () => void,
  ) {
    this.deadlineMs = this.offer(clock.now());
    this.timer = this.arm();
  }

  /** Reads the clock, because after a pause the timer may be the last to know. */
  get isLive(): boolean {
    return this.clock.now() < this.deadlineMs;
  }

  /** For a request that arrived now, on a lease that is live. Returns how long it then runs. */
  extend(nowMs: number): number {
    this.deadlineMs = Math.max(this.deadlineMs, this.offer(nowMs));
    return Math.floor(this.deadlineMs - nowMs);
  }

  /** The caller has made sure that the berth is vouched for until the present deadline. */
  rest(berth: Berth): void {
    this.berths.set(berth, (this.berths.get(berth) ?? 0) + 1);
  }

  lift(berth: Berth): void {
    const count = (this.berths.get(berth) ?? 0) - 1;
    if (count > 0) this.berths.set(berth, count);
    else this.berths.delete(berth);
  }

  stop(): void {
    this.timer.cancel();
  }

  private offer(nowMs: number): number {
    let untilMs = Math.min(nowMs + this.ttlMs, this.store.vouchedUntil());
    for (const berth of this.berths.keys()) untilMs = Math.min(untilMs, berth.vouchedUntil());
    return untilMs;
  }

  private arm(): Timer {
    return this.clock.after(this.deadlineMs - this.clock.now(), () => {
      if (this.isLive) this.timer = this.arm();
      else this.expired();
    });
  }
}
