import type { Located } from "../stores/store.js";
import type { Claim } from "./claim.js";
import { formatData, pinId } from "./entry-format.js";
import { COURTESY_MS } from "./pins.js";
import type { Outcome } from "./ports.js";

/**
 * The pins of one claim. `min_hold` runs from the grant, but other coordinators count it from when they first see a
 * pin, plus a courtesy. A grant that would come later than that allows needs another pin, which asks for longer.
 */
export class MinHold {
  readonly pins: Located[] = [];
  private grantByMs = -Infinity;
  private firstSentAtMs: number | undefined;

  constructor(private readonly claim: Claim) {}

  get coversGrant(): boolean {
    return this.claim.context.clock.now() < this.grantByMs;
  }

  pin(done: (outcome: Outcome) => void): void {
    const { context, acquire, spots, entryId, fence, data, berth } = this.claim;
    const sentAtMs = context.clock.now();
    const slackMs = Math.ceil(2 * (sentAtMs - (this.firstSentAtMs ?? sentAtMs)));
    const id = pinId(entryId, acquire.minHoldMs + slackMs);
    const from = spots.map((spot) => spot.entry);
    context.store.submit({ kind: "pin", from, id, fence, data: formatData(data) }, berth, (outcome) => {
      if (outcome.kind === "done") {
        this.firstSentAtMs ??= sentAtMs;
        this.grantByMs = sentAtMs + slackMs + COURTESY_MS;
        for (const spot of spots) {
          const pin = { ...spot.entry, id };
          this.pins.push(pin);
          spot.queue.pinned(spot, pin);
        }
      }
      done(outcome);
    });
  }

  granted(): void {
    const { context, acquire } = this.claim;
    for (const pin of this.pins) context.pins.removeAfter(pin, acquire.minHoldMs);
  }
}
