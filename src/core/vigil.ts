import type { Claim } from "./claim.js";
import type { OwnSpot } from "./queue.js";

/** Watches a claim's own entries for a revoke, or a delete from outside. */
export class Vigil {
  private readonly cancels = new Map<OwnSpot, () => void>();

  constructor(private readonly claim: Claim) {}

  /** Safe to repeat. */
  start(): void {
    for (const spot of this.claim.spots) if (!this.cancels.has(spot)) this.watch(spot, "touched");
  }

  stop(): void {
    for (const cancel of this.cancels.values()) cancel();
  }

  private watch(spot: OwnSpot, until: "touched" | "gone"): void {
    const { claim } = this;
    const { store } = claim.context;
    const { entry, queue } = spot;
    const cancel = store.watch({ name: entry.name, until, entries: [entry] }, () => {
      store.describe(entry.name, [entry], ([detail]) => {
        if (detail?.note !== undefined) claim.lose("REVOKED", detail.note);
        if (claim.ending || !claim.spots.includes(spot)) return;
        if (!detail) return queue.suspect();
        // A revoked holder is still watched, because a forced revoke may follow.
        this.watch(spot, detail.note === undefined ? "touched" : "gone");
      });
    });
    this.cancels.set(spot, cancel);
  }
}
