// Judges a recorded history against the promises. It imports nothing from the product.
import type { Ask, Fact } from "./history.js";

interface Claim {
  id: string;
  worker: string;
  resumable: boolean;
  ask: Ask;
  asked: number;
  queued?: number;
  granted?: number;
  fence?: bigint;
  trusts?: number;
  releasing?: number;
}

/** A claim with the span in which its holder had a right to act, and the time until which it kept others out. */
interface Hold extends Claim {
  granted: number;
  fence: bigint;
  actsUntil: number;
  blocksUntil: number;
}

export function check(facts: Fact[]): string[] {
  const holds = holdsOf(facts);
  const byName = new Map<string, Hold[]>();
  for (const hold of [...holds.values()].sort((a, b) => a.granted - b.granted)) {
    for (const name of hold.ask.names) (byName.get(name) ?? byName.set(name, []).get(name)!).push(hold);
  }
  const ofQueues = [...byName].flatMap(([name, queue]) =>
    [...exclusion(queue), ...risingFences(queue), ...arrivalOrder(queue)].map((violation) => `${name}: ${violation}`),
  );
  return [...ofQueues, ...resource(facts, holds)];
}

function holdsOf(facts: Fact[]): Map<string, Hold> {
  const claims = new Map<string, Claim>();
  const cuts = facts.filter((fact) => fact.kind === "cut");
  const forced = new Map<string, number>();
  for (const fact of facts) {
    const claim = "claim" in fact ? claims.get(fact.claim) : undefined;
    if (fact.kind === "asked") claims.set(fact.claim, { ...fact, id: fact.claim, asked: fact.at });
    else if (fact.kind === "forced") forced.set(fact.fence, Math.min(fact.at, forced.get(fact.fence) ?? Infinity));
    else if (fact.kind === "queued" || fact.kind === "releasing") claim![fact.kind] = fact.at;
    else if (fact.kind === "granted") Object.assign(claim!, { granted: fact.at, fence: BigInt(fact.fence) });
    else if (fact.kind === "trusts") claim!.trusts = fact.until;
  }
  const holds = new Map<string, Hold>();
  for (const claim of claims.values()) {
    const { granted, fence, asked } = claim;
    if (granted === undefined || fence === undefined) continue;
    const cut = claim.resumable ? undefined : cuts.find(({ worker, at }) => worker === claim.worker && at >= asked);
    const forcedAt = forced.get(String(fence)) ?? Infinity;
    const actsUntil = Math.min(claim.trusts ?? granted, claim.releasing ?? Infinity, cut?.at ?? Infinity, forcedAt);
    // The coordinator's grant came no earlier than the request.
    const blocksUntil = Math.min(forcedAt, Math.max(actsUntil, asked + (claim.ask.minHoldMs ?? 0)));
    holds.set(claim.id, { ...claim, granted, fence, actsUntil, blocksUntil });
  }
  return holds;
}

function fit(asks: Ask[]): boolean {
  if (asks.length === 1 || asks.every(({ shared }) => shared)) return true;
  const { limit } = asks[0]!;
  const taken = asks.reduce((sum, { permits = 1 }) => sum + permits, 0);
  return limit !== undefined && asks.every((ask) => ask.limit === limit) && taken <= limit;
}

/** A grant that arrived after its holder's right had ended gave it nothing. */
const counts = (hold: Hold) => hold.actsUntil > hold.granted;

function* exclusion(queue: Hold[]) {
  let live: Hold[] = [];
  for (const hold of queue.filter(counts)) {
    live = [...live.filter(({ blocksUntil }) => blocksUntil > hold.granted), hold];
    if (!fit(live.map(({ ask }) => ask))) yield `${live.map(({ id }) => id).join(" and ")} held together`;
  }
}

function* risingFences(queue: Hold[]) {
  const highest = new Map<string, Hold>();
  for (const hold of queue.filter(counts)) {
    for (const earlier of highest.values()) {
      if (earlier.fence >= hold.fence && !fit([earlier.ask, hold.ask]))
        yield `the fence of ${hold.id} is not above that of ${earlier.id}`;
    }
    const kind = [hold.ask.shared, hold.ask.limit, hold.ask.permits].join();
    if (hold.fence > (highest.get(kind)?.fence ?? 0n)) highest.set(kind, hold);
  }
}

/** Fences follow places, so a claim made after another was queued has the larger fence, whatever their kinds. */
function* arrivalOrder(queue: Hold[]) {
  // A wait that ran out during a move is made again as a try, at the back.
  const kept = ({ queued, granted, asked, ask }: Hold) =>
    queued !== undefined && granted < asked + (ask.waitMs ?? Infinity);
  const waiters = queue.filter(kept).sort((a, b) => a.queued! - b.queued!);
  let last: Hold | undefined;
  let next = 0;
  for (const hold of [...queue].sort((a, b) => a.asked - b.asked)) {
    for (; waiters[next] && waiters[next]!.queued! < hold.asked; next++) {
      if (!last || waiters[next]!.fence > last.fence) last = waiters[next];
    }
    if (last && hold.fence <= last.fence) yield `${hold.id} passed ${last.id}, which was queued before it asked`;
  }
}

function* resource(facts: Fact[], holds: Map<string, Hold>) {
  const values = new Map<string, number>();
  for (const fact of facts) {
    if (fact.kind === "wrote") {
      if (fact.value !== (values.get(fact.name) ?? 0) + 1) yield `${fact.name}: ${fact.claim} overwrote an update`;
      values.set(fact.name, fact.value);
    } else if (fact.kind === "fenced" && fact.at < (holds.get(fact.claim)?.actsUntil ?? 0)) {
      yield `${fact.name}: the resource had seen a higher fence while ${fact.claim} still held`;
    }
  }
}
