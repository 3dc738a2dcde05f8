import type { Acquire } from "../../clients/typescript/src/protocol/messages.js";
import type { Context } from "./context.js";
import { checkAcquire, type Refusal } from "./limits.js";
import type { Peer } from "./ports.js";

/** Why this claim can't be made, or resumed, by this peer. */
export function checkClaim(context: Context, peer: Peer, sessionClaims: number, acquire: Acquire): Refusal | undefined {
  const { limits } = context;
  const refusal = checkAcquire(acquire);
  if (refusal) return refusal;
  for (const name of acquire.names) {
    if (!peer.mayLock(name))
      return { reason: "PERMISSION_DENIED", message: `this API key may not lock ${JSON.stringify(name)}` };
  }
  if (sessionClaims < limits.claimsPerSession) return undefined;
  return tooMany(`this session already has ${limits.claimsPerSession} claims`, "--max-session-claims");
}

/**
 * Why there is no room for a new entry. One that is moved is let past these, so that load never costs a lock.
 * `own` is 1 if the claim has been counted already.
 */
export function checkRoom(context: Context, peer: Peer, names: readonly string[], own = 0): Refusal | undefined {
  const { limits, store } = context;
  if (context.isRefusingClaims) return SHUTTING_DOWN;
  if (store.backlog >= limits.backlog) {
    const message = `${limits.backlog} operations are waiting for the store; retry later or raise --max-backlog`;
    return { reason: "OVERLOADED", message };
  }
  if (store.isFull) {
    return { reason: "OVERLOADED", message: "this coordinator has all the entries that its store allows; add another" };
  }
  if (peer.account !== undefined && (context.claimsByAccount.get(peer.account) ?? 0) - own >= limits.claimsPerAccount) {
    return tooMany(`this API key already has ${limits.claimsPerAccount} claims`, "--max-key-claims");
  }
  for (const name of names) {
    const queue = context.queues.get(name);
    // One of a queue's users is taken to hold until the line shows more.
    if (!queue || queue.users - own - Math.max(1, queue.line.holderCount) < limits.waiters) continue;
    const message = `${JSON.stringify(name)} already has ${limits.waiters} waiters; retry later or raise --max-waiters`;
    return { reason: "QUEUE_FULL", message };
  }
  return undefined;
}

export const SHUTTING_DOWN: Refusal = { reason: "SHUTTING_DOWN", message: "the coordinator is shutting down" };

function tooMany(cause: string, flag: string): Refusal {
  return { reason: "TOO_MANY_CLAIMS", message: `${cause}; release some or raise ${flag}` };
}
