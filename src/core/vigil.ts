import type { Claim } from "./claim.js";
import type { OwnSpot } from "./queue.js";

/** Watches one of a claim's own entries for a revoke, or a delete from outside, until `spot.unwatch` is called. */
export function keepVigil(claim: Claim, spot: OwnSpot, until: "touched" | "gone" = "touched"): void {
  const { entry } = spot;
  spot.unwatch = claim.context.store.watch({ name: entry.name, until, entries: [entry] }, () => look(claim, spot));
}

function look(claim: Claim, spot: OwnSpot): void {
  claim.context.store.describe(spot.entry.name, [spot.entry], ([detail]) => {
    if (detail?.note !== undefined) claim.lose("REVOKED", detail.note);
    if (claim.ending || !claim.spots.includes(spot)) return;
    if (!detail) return spot.queue.suspect();
    // A revoked holder is still watched, because a forced revoke may follow.
    keepVigil(claim, spot, detail.note === undefined ? "touched" : "gone");
  });
}
