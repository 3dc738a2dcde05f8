// The rules by which the core keeps two holders apart, each as one staged race.
import assert from "node:assert/strict";
import { ANCHOR_TIMEOUT_MS, RESUMABLE, script } from "./script.js";

const SHARED = { mode: "shared" } as const;
const permits = (permits: number, limit: number) => ({ mode: "semaphore", permits, limit }) as const;

script("a reader waits behind a waiting writer, and not behind a later one", async (s) => {
  const [ann, bob] = [s.client("ann", ["A"]), s.client("bob", ["B"])];
  const first = await s.held(ann, "x", SHARED);
  const writer = await s.queued(bob, "x");
  const reader = await s.queued(ann, "x", SHARED);
  await s.queued(bob, "x");
  await s.released(first);
  await s.until(() => writer.state === "held");
  assert.equal(reader.state, "waiting");
  await s.released(writer);
  await s.until(() => reader.state === "held");
});

script("a small claim that would fit waits behind a large one, and another mode counts as exclusive", async (s) => {
  const [ann, bob] = [s.client("ann", ["A"]), s.client("bob", ["B"])];
  const first = await s.held(ann, "x", permits(2, 4));
  const large = await s.queued(bob, "x", permits(3, 4));
  const small = await s.queued(ann, "x", permits(1, 4));
  const reader = await s.queued(bob, "x", SHARED);
  assert.equal(small.state, "waiting");
  await s.released(first);
  await s.run(100);
  assert.deepEqual([large.state, small.state, reader.state], ["held", "held", "waiting"]);
});

script("claims on the same names in opposite orders don't deadlock", async (s) => {
  const both = [s.client("ann", ["A"]).acquire(["x", "y"]), s.client("bob", ["B"]).acquire(["y", "x"])];
  for (const ticket of both) ticket.onGranted = () => s.world.after(5, () => ticket.client.letGo(ticket));
  await s.until(() => both.every(({ isGone }) => isGone));
  assert.ok(
    both.every(({ fence }) => fence > 0n),
    "one was never granted",
  );
});

script("a claim that ends while it waits for a batch never reaches the store", async (s) => {
  const ann = s.client("ann", ["A"]);
  await s.released(await s.held(ann, "x"));
  s.server("A").store.delaysMs.request = 200;
  const ahead = ann.acquire("x");
  await s.run(20);
  const cancelled = ann.acquire("y");
  await s.run(20);
  ann.letGo(cancelled);
  await s.until(() => cancelled.isGone || s.labels("y").length > 0);
  assert.deepEqual([ahead.state, s.labels("y")], ["held", []]);
});

script("a local handoff doesn't wait for the store, but `released` does", async (s) => {
  const [ann, bob] = [s.client("ann", ["A"]), s.client("bob", ["A"])];
  const first = await s.held(ann, "x");
  const second = await s.queued(bob, "x");
  s.server("A").store.delaysMs.request = 200;
  ann.letGo(first);
  await s.until(() => second.state === "held");
  assert.deepEqual([s.labels("x"), first.isGone], [["ann#1", "bob#1"], false]);
  await s.until(() => first.isGone);
  assert.deepEqual(s.labels("x"), ["bob#1"]);
});

script("handoffs with 10,000 waiters read nothing from the store", async (s) => {
  const ann = s.client("ann", ["A"]);
  const tickets = Array.from({ length: 10_001 }, () => ann.acquire("x", { brief: true }));
  await s.until(() => tickets.at(-1)!.queuedAtMs < Infinity);
  for (let i = 0; i < 100; i++) {
    await s.until(() => tickets[i]!.state === "held");
    ann.letGo(tickets[i]!);
  }
  assert.equal(s.server("A").store.reads, 0);
});

script("the waiters behind a remote holder share one watch", async (s) => {
  await s.held(s.client("ann", ["A"]), "x");
  const bob = s.client("bob", ["B"]);
  for (let i = 0; i < 50; i++) bob.acquire("x", i % 2 ? SHARED : {});
  await s.run(100);
  assert.equal(s.server("B").store.watches, 1);
});

script("a watch event grants nothing: the holder may only have moved", async (s) => {
  const ann = s.client("ann", ["A", "C"], RESUMABLE);
  await s.held(ann, "x");
  const waiter = await s.queued(s.client("bob", ["B"]), "x");
  const { store } = s.server("B");
  const readsBefore = store.reads;
  await s.moved(ann);
  assert.ok(store.reads > readsBefore, "the move woke nobody");
  assert.equal(waiter.state, "waiting");
});

script("a lease that ends hands nothing off: the holder may have moved", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  const holder = await s.held(ann, "x");
  const waiter = await s.queued(s.client("bob", ["A"]), "x");
  s.server("A").store.delaysMs.hint = 10_000;
  await s.moved(ann);
  await s.run(2 * ann.open.ttlMs);
  assert.deepEqual([holder.state, waiter.state], ["held", "waiting"]);
});

script("a try is never refused from memory of a remote holder", async (s) => {
  const [ann, bob] = [s.client("ann", ["A"]), s.client("bob", ["B"])];
  const remote = await s.held(ann, "x", permits(1, 2));
  await s.held(bob, "x", permits(1, 2));
  await s.released(remote);
  const attempt = bob.acquire("x", { ...permits(1, 2), waitMs: 0 });
  await s.until(() => attempt.state !== "waiting");
  assert.equal(attempt.state, "held");
});

script("of many tries at once on a free lock, exactly one wins", async (s) => {
  const tries = [..."ABCABCABC"].map((address, i) => s.client(`c${i}`, [address]).acquire("x", { waitMs: 0 }));
  await s.until(() => tries.every(({ state }) => state !== "waiting"));
  assert.deepEqual(tries.map(({ state, reason }) => reason ?? state).sort(), [...Array(8).fill("BUSY"), "held"]);
});

script("a session is promised no more than its anchor, even while the store answers reads", async (s) => {
  const holder = await s.held(s.client("ann", ["A"], { ttlMs: 60_000 }), "x");
  const waiter = await s.queued(s.client("bob", ["B"]), "x");
  s.server("A").store.cut(2 * ANCHOR_TIMEOUT_MS, true);
  await s.until(() => holder.reason, ANCHOR_TIMEOUT_MS);
  assert.deepEqual([holder.reason, waiter.state], ["LEASE_EXPIRED", "waiting"]);
  await s.until(() => waiter.state === "held");
});

script("a coordinator that wakes from a pause grants nothing on stale knowledge", async (s) => {
  const ann = s.client("ann", ["A"], { ttlMs: 60_000 });
  const holder = await s.held(ann, "x", { maxHoldMs: 1000 });
  await s.queued(s.client("bob", ["A"], { ttlMs: 60_000 }), "x");
  const next = await s.queued(s.client("cy", ["B"]), "x");
  // It wakes to a release and a waiter behind it, but its anchor is long gone and the lock is another's.
  s.server("A").pause(2 * ANCHOR_TIMEOUT_MS);
  ann.letGo(holder);
  await s.until(() => next.state === "held");
  await s.run(2 * ANCHOR_TIMEOUT_MS);
  assert.deepEqual([...s.server("A").grants.keys()], [holder.fence]);
});

script("a revoked lock is kept from others until the deadline that its holder had, heartbeats or not", async (s) => {
  const ann = s.client("ann", ["A"]);
  const holder = await s.held(ann, "x");
  const waiter = await s.queued(s.client("bob", ["A"]), "x");
  s.revoke(s.ledger.rows("x")[0]!);
  await s.until(() => holder.reason === "REVOKED");
  const stopByMs = holder.trustedUntilMs;
  // A client that never lets go.
  holder.claim.timer!.cancel();
  await s.until(() => waiter.state === "held", ann.open.ttlMs + 100);
  assert.ok(s.world.nowMs >= stopByMs, "the waiter was granted too soon");
  await s.held(ann, "y");
});

script("a holder whose entry was deleted by hand is told within a second", async (s) => {
  const holder = await s.held(s.client("ann", ["A"]), "x");
  s.force(s.ledger.rows("x")[0]!);
  await s.until(() => holder.reason, 1000);
  assert.equal(holder.reason, "ENTRY_REMOVED");
});

script("a resume keeps fences, places, a revocation and a hold limit", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  const [plain, revoked] = [await s.held(ann, "x"), await s.held(ann, "y")];
  const limited = await s.held(ann, "z", { maxHoldMs: 1500 });
  await s.queued(ann, "x");
  await s.queued(s.client("bob", ["C"]), "x");
  const fences = s.ledger.rows("x").map(({ fence }) => fence);
  await s.run(1000);
  s.server("A").crash();
  s.revoke(s.ledger.rows("y")[0]!);
  await s.run(800);
  assert.deepEqual([revoked.reason, limited.reason], ["REVOKED", "HOLD_LIMIT"]);
  await s.run(2 * ANCHOR_TIMEOUT_MS);
  assert.deepEqual([plain.state, plain.reason], ["held", undefined]);
  assert.deepEqual(
    s.ledger.rows("x").map(({ fence }) => fence),
    fences,
  );
});

script("a drain moves an ordinary session too", async (s) => {
  const ann = s.client("ann", ["A", "B"]);
  const holder = await s.held(ann, "x");
  s.server("A").drain(30_000);
  await s.until(() => s.server("A").process.isDead, 3000);
  assert.deepEqual([ann.claims.link.address, holder.reason, s.labels("x")], ["B", undefined, ["ann#1"]]);
});

script("min_hold outlives its client and its coordinator", async (s) => {
  const ann = s.client("ann", ["A"]);
  const holder = await s.held(ann, "x", { minHoldMs: 9000 });
  ann.crash();
  s.server("A").crash();
  const waiter = await s.queued(s.client("bob", ["B"]), "x");
  await s.until(() => waiter.state === "held", 12_000);
  assert.ok(s.world.nowMs >= holder.grant!.atMs + 9000, "the waiter was granted too soon");
});
