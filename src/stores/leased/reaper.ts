import type { StoreOptions } from "../store.js";
import { DEAD, type AnchorRecord, type Driver } from "./driver.js";
import { messageOf } from "./link.js";

/** Reaps each anchor whose heartbeat count stands still for its whole timeout, on this coordinator's own clock. */
export class Reaper {
  private sightings = new Map<string, { readonly beats: number; readonly sinceMs: number }>();
  private readonly reaping = new Set<string>();

  constructor(
    private readonly driver: Driver,
    private readonly options: StoreOptions,
  ) {}

  /** Call it after the survey's reply, when the beats that it shows were certainly sent. Gives the next due time. */
  observe(epoch: string, anchors: readonly AnchorRecord[]): number {
    const nowMs = this.options.clock.now();
    const earlier = this.sightings;
    this.sightings = new Map();
    let soonestMs = Infinity;
    for (const { id, timeoutMs, beats } of anchors) {
      const last = earlier.get(id);
      const sinceMs = last?.beats === beats ? last.sinceMs : nowMs;
      this.sightings.set(id, { beats, sinceMs });
      const leftMs = sinceMs + timeoutMs - nowMs;
      if (beats === DEAD || leftMs <= 0) void this.reap(epoch, id, beats);
      else soonestMs = Math.min(soonestMs, leftMs);
    }
    return soonestMs;
  }

  private async reap(epoch: string, anchor: string, beats: number): Promise<void> {
    if (this.reaping.has(anchor)) return;
    this.reaping.add(anchor);
    const { log } = this.options;
    if (beats !== DEAD) log.info("reaping a silent anchor", { anchor });
    try {
      await this.driver.reap(epoch, anchor, beats);
    } catch (error) {
      log.debug("couldn't reap an anchor", { anchor, error: messageOf(error) });
    }
    this.reaping.delete(anchor);
  }
}
