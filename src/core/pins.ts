import { CLOCK_DRIFT, type Clock, type Timer } from "../../clients/typescript/src/protocol/clock.js";
import type { Located } from "../stores/store.js";
import { parseId } from "./entry-format.js";
import { entryKey } from "./line.js";
import type { StorePort } from "./ports.js";

const SURVEY_MS = 1000;
/** Lets a pin's own coordinator go first, and covers the time from the pin's commit to the grant. */
export const COURTESY_MS = 1000;

/**
 * Removes pins when their `min_hold` is over. Clocks can't be compared, so each coordinator counts from when it first
 * saw a pin: that is never too early, and the first to finish removes it.
 */
export class Pins {
  private readonly timers = new Map<string, { readonly timer: Timer; readonly survey: number }>();
  private surveys = 0;
  private timer: Timer | undefined;
  private isStopped = false;

  constructor(
    private readonly store: StorePort,
    private readonly clock: Clock,
  ) {
    this.survey();
  }

  /** Removes the pin after this long, in place of any earlier plan for it. */
  removeAfter(pin: Located, delayMs: number): void {
    if (this.isStopped) return;
    const key = keyOf(pin);
    this.timers.get(key)?.timer.cancel();
    const timer = this.clock.after(delayMs * (1 + CLOCK_DRIFT / 2), () => {
      this.store.submit({ kind: "remove", entry: pin }, undefined, () => this.timers.delete(key));
    });
    this.timers.set(key, { timer, survey: this.surveys });
  }

  stop(): void {
    this.isStopped = true;
    this.timer?.cancel();
    for (const { timer } of this.timers.values()) timer.cancel();
  }

  private survey(): void {
    const survey = ++this.surveys;
    this.store.listPins((pins) => {
      if (this.isStopped) return;
      const present = new Set(pins.map(keyOf));
      for (const [key, plan] of this.timers) {
        if (present.has(key) || plan.survey === survey) continue;
        plan.timer.cancel();
        this.timers.delete(key);
      }
      for (const pin of pins) {
        const minHoldMs = parseId(pin.id)?.minHoldMs;
        if (minHoldMs && !this.timers.has(keyOf(pin))) this.removeAfter(pin, minHoldMs + COURTESY_MS);
      }
      this.timer = this.clock.after(SURVEY_MS, () => this.survey());
    });
  }
}

function keyOf(pin: Located): string {
  return `${entryKey(pin)} ${pin.name}`;
}
