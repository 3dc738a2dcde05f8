import type { EntryInfo } from "../../clients/typescript/src/protocol/messages.js";
import type { Claim } from "./claim.js";
import { describeHolders } from "./describe.js";
import type { OwnSpot } from "./queue.js";

/** Tells a claim that isn't granted where it stands: queued, busy, or at odds with the queue's limit. */
export function reportWait(claim: Claim): void {
  if (!isWaiting(claim)) return;
  const blocked = claim.spots.filter((spot) => !spot.slot?.isAdmitted);
  const isPlain = claim.acquire.brief && claim.mode.kind !== "semaphore";
  // Nothing is refused from memory: an entry ahead may be gone already, and its release acknowledged.
  const isDoubtful = (spot: OwnSpot): boolean => (spot.slot ? otherLimit(spot) !== undefined : !isPlain);
  const stale = claim.isOutOfTime ? blocked : blocked.filter(isDoubtful);
  const { isOutOfTime } = claim;
  let owed = stale.length;
  if (owed === 0 && blocked.length > 0) return decide(claim, false);
  for (const spot of stale) spot.queue.refresh(() => void (--owed === 0 && decide(claim, isOutOfTime)));
}

function isWaiting(claim: Claim): boolean {
  // A claim with no stream keeps its place for a resume, whose coordinator will answer it.
  return claim.state === "waiting" && claim.host.canHold;
}

function decide(claim: Claim, isOutOfTime: boolean): void {
  if (!isWaiting(claim)) return;
  const { host, context, acquire } = claim;
  const { claimId } = acquire;
  const spot = claim.spots.find((each) => !each.slot?.isAdmitted);
  if (!spot) return;
  if (spot.queue.isSuspect && isOutOfTime) return reportWait(claim);
  for (const each of claim.spots) {
    const limit = otherLimit(each);
    if (limit === undefined) continue;
    const cause = `${JSON.stringify(each.entry.name)} is a semaphore with a limit of ${limit}, not ${acquire.limit}`;
    return claim.refuse("LIMIT_MISMATCH", `${cause}; use the same limit, or wait until the name is idle`);
  }
  if (isOutOfTime) {
    return describeHolders(spot.queue, context.store, (holders) => {
      if (!isWaiting(claim)) return;
      context.observer.busy?.(claim);
      claim.end("drop", { kind: "busy", claimId, holders });
    });
  }
  if (claim.wasQueued || claim.isOutOfTime) return;
  claim.wasQueued = true;
  if (acquire.brief) return host.emit({ kind: "queued", claimId, ahead: 0, holders: NOBODY });
  const ahead = countAhead(spot);
  describeHolders(spot.queue, context.store, (holders) => {
    if (isWaiting(claim)) host.emit({ kind: "queued", claimId, ahead, holders });
  });
}

const NOBODY: readonly EntryInfo[] = [];

/** A queue's limit is that of its first semaphore entry. */
function otherLimit({ mode, slot, queue }: OwnSpot): number | undefined {
  if (mode.kind !== "semaphore" || !slot) return undefined;
  let first = queue.line.head;
  while (first && first.mode.kind !== "semaphore") first = first.behind;
  return first?.mode.limit === mode.limit ? undefined : first?.mode.limit;
}

/** Counted from the tail, near which a new spot is. */
function countAhead({ slot, queue }: OwnSpot): number {
  let ahead = queue.line.length - 1;
  for (let behind = slot?.behind; behind; behind = behind.behind) ahead--;
  return ahead;
}
