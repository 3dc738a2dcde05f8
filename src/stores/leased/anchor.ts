import { CLOCK_DRIFT } from "../../../clients/typescript/src/protocol/clock.js";
import type { Anchor, Operation, Result, StoreOptions } from "../store.js";
import type { Driver } from "./driver.js";
import { randomId } from "./marker.js";
import { Repeater } from "./repeater.js";
import { RETRY_MS, tickMs, type Steward } from "./steward.js";
import type { Watches } from "./watches.js";

export interface AnchorContext {
  readonly driver: Driver;
  readonly options: StoreOptions;
  readonly steward: Steward;
  readonly watches: Watches;
  /** The anchors that are open. */
  readonly anchors: Set<LeasedAnchor>;
}

/** An anchor that stays alive by raising a count. No clock of the server's takes part. */
export class LeasedAnchor implements Anchor {
  private readonly id = randomId();
  private readonly beats: Repeater;
  private vouchedUntilMs = -Infinity;
  private batches = 0;

  private constructor(
    private readonly context: AnchorContext,
    private readonly epoch: string,
    private readonly onEnded: () => void,
  ) {
    this.beats = new Repeater(context.options.clock, () => this.keepAlive());
  }

  static async open(context: AnchorContext, onEnded: () => void): Promise<LeasedAnchor> {
    const anchor = new LeasedAnchor(context, await context.steward.settled(), onEnded);
    await context.driver.createAnchor(anchor.epoch, anchor.id, context.options.anchorTimeoutMs);
    const alive = await anchor.beat();
    if (!alive || context.steward.epoch !== anchor.epoch) throw new Error("the new anchor was ended at once");
    context.anchors.add(anchor);
    anchor.beats.within(tickMs(context.options));
    return anchor;
  }

  vouchedUntil(): number {
    return this.vouchedUntilMs;
  }

  async commit(operations: readonly Operation[]): Promise<Result[]> {
    const { driver, steward, watches } = this.context;
    try {
      const batch = { anchor: this.id, number: ++this.batches, seen: steward.seen, operations };
      const results = await driver.commit(this.epoch, batch);
      for (const result of results) {
        if (result.kind === "placed") steward.seen = Math.max(steward.seen, result.placements[0]?.place ?? 0);
      }
      watches.committed(operations);
      return results;
    } catch (error) {
      steward.suspect();
      this.beats.within(RETRY_MS);
      throw error;
    }
  }

  async close(): Promise<void> {
    this.stop();
    await this.context.driver.reap(this.epoch, this.id).catch(() => {});
  }

  /** The store no longer has this anchor. */
  end(): void {
    if (this.stop()) this.onEnded();
  }

  /** True the first time. */
  stop(): boolean {
    this.beats.stop();
    return this.context.anchors.delete(this);
  }

  private async keepAlive(): Promise<number> {
    const pauseMs = tickMs(this.context.options);
    try {
      if (!(await this.beat())) this.end();
      return pauseMs;
    } catch {
      this.context.steward.suspect();
      return Math.min(RETRY_MS, pauseMs);
    }
  }

  private async beat(): Promise<boolean> {
    const { clock, anchorTimeoutMs } = this.context.options;
    // Counted from the send: no reaper can have seen the new count earlier.
    const untilMs = clock.now() + anchorTimeoutMs * (1 - CLOCK_DRIFT);
    const alive = await this.context.driver.beat(this.epoch, this.id);
    if (alive) this.vouchedUntilMs = untilMs;
    return alive;
  }
}
