// Narrow races, most of them between the two ends of a move.
import assert from "node:assert/strict";
import { RESUMABLE, script } from "./script.js";

const ONE_OF_TWO = { mode: "semaphore", permits: 1, limit: 2 } as const;

script("a holder of two names survives rival moves that fall between the reads of its resume", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  const holder = await s.held(ann, ["x", "y"]);
  const waiter = await s.queued(s.client("bob", ["C"]), "x");
  const { id, fence, data, anchor } = s.ledger.rows("x")[0]!;
  const { store } = s.server("B");
  const read = store.read.bind(store);
  let rivals = 5;
  store.read = async (name) => {
    if (name === "y" && rivals > 0) {
      await new Promise<void>((resolve) => store.answer(10, 0, resolve));
      const from = [s.ledger.rows("x")[0]!, s.ledger.rows("y")[0]!];
      s.ledger.apply({ kind: "move", from, id: `${id}.r${rivals--}`, fence, data }, anchor!);
    }
    return read(name);
  };
  await s.moved(ann);
  await s.run(3000);
  assert.deepEqual([rivals, holder.reason, waiter.state], [0, undefined, "waiting"]);
});

script("a resumed holder that lost one name keeps the other until it knows", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  const holder = await s.held(ann, ["x", "y"]);
  const waiter = await s.queued(s.client("bob", ["C"]), "y");
  s.force(s.ledger.rows("x")[0]!);
  ann.openPipes[0]!.reset();
  await s.until(() => ann.claims.link.address === "B");
  ann.openPipes[0]!.silence(500, "down");
  await s.until(() => holder.reason);
  assert.deepEqual([holder.reason, waiter.state], ["ENTRY_REMOVED", "waiting"]);
  await s.released(holder);
  assert.deepEqual(s.labels("y"), ["bob#1"]);
});

for (const resumable of [false, true]) {
  script(
    `a holder whose move is refused is promised no time, and its release frees the lock (resumable: ${resumable})`,
    async (s) => {
      const ann = s.client("ann", ["A", "B"], { resumable });
      const holder = await s.held(ann, "x");
      s.weather.store.refusedRate = 1;
      s.server("A").drain(30_000);
      await s.until(() => holder.reason);
      assert.deepEqual([holder.reason, ann.claims.remainingMs(holder.claim)], ["STORE_REFUSED", 0]);
      await s.released(holder);
      assert.deepEqual(s.labels("x"), []);
    },
  );
}

script("after a refused move, a release frees an entry that an earlier resume moved late", async (s) => {
  const ann = s.client("ann", ["A", "B", "C"], RESUMABLE);
  const holder = await s.held(ann, "x");
  s.server("B").store.delaysMs.request = 500;
  await s.moved(ann);
  s.weather.store.refusedRate = 1;
  await s.moved(ann);
  await s.until(() => holder.reason === "STORE_REFUSED");
  const row = s.ledger.rows("x")[0]!;
  const id = row.id.replace(".1.0.", ".1.1.");
  s.ledger.apply({ kind: "move", from: [row], id, fence: row.fence, data: row.data }, row.anchor!);
  await s.released(holder);
  assert.deepEqual(s.labels("x"), []);
});

script("a release that arrives in a resume doesn't cut min_hold short", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  s.server("A").store.delaysMs.request = 100;
  const holder = ann.acquire("x", { minHoldMs: 3000 });
  await s.until(() => s.ledger.size === 1);
  // B reads the queue before the pin is in it, and has no cause to read it again.
  const waiter = await s.queued(s.client("bob", ["B"]), "x");
  s.server("B").store.delaysMs.hint = 200;
  await s.until(() => holder.state === "held");
  ann.openPipes[0]!.reset();
  await s.released(holder);
  await s.until(() => waiter.state === "held");
  assert.ok(s.world.nowMs >= holder.grant!.atMs + 3000, "the waiter was granted too soon");
});

script("min_hold runs from the grant, however late the store confirms the pin", async (s) => {
  const ann = s.client("ann", ["A"], { ttlMs: 10_000 });
  const { store } = s.server("A");
  const holder = ann.acquire("x", { minHoldMs: 200 });
  await s.until(() => s.ledger.size === 2);
  store.delaysMs.reply = 2500;
  s.world.trouble(5000);
  await s.run(1);
  store.delaysMs.reply = 0;
  const waiter = await s.queued(s.client("bob", ["B"]), "x");
  await s.until(() => holder.state === "held");
  await s.released(holder);
  await s.until(() => waiter.state === "held");
  assert.ok(s.world.nowMs >= holder.grant!.atMs + 200, "the waiter was granted too soon");
});

script("a wait that the old coordinator ends during a move is answered busy", async (s) => {
  await s.held(s.client("bob", ["C"]), "x");
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  const waiter = await s.queued(ann, "x", { waitMs: 200 });
  s.server("B").store.delaysMs.request = 150;
  s.server("A").drain(30_000);
  await s.until(() => waiter.reason);
  assert.equal(waiter.reason, "BUSY");
});

script("a semaphore waiter wakes when a holder that has moved away leaves", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  const moving = await s.held(ann, "x", ONE_OF_TWO);
  await s.held(s.client("bob", ["C"]), "x", ONE_OF_TWO);
  const waiter = await s.queued(s.client("cy", ["A"]), "x", ONE_OF_TWO);
  await s.moved(ann);
  await s.run(1000);
  await s.released(moving);
  await s.until(() => waiter.state === "held", 100);
});

script("a forced revoke after a plain one frees the lock at once", async (s) => {
  const holder = await s.held(s.client("ann", ["A"]), "x");
  const waiter = await s.queued(s.client("bob", ["A"]), "x");
  s.revoke(s.ledger.rows("x")[0]!);
  await s.until(() => holder.reason);
  s.force(s.ledger.rows("x")[0]!);
  await s.until(() => waiter.state === "held", 100);
});

script("a claim that was made again elsewhere leaves no second entry to block its name", async (s) => {
  const ann = s.client("ann", ["A", "B"], RESUMABLE);
  await s.held(ann, "y");
  s.server("A").store.delaysMs.request = 300;
  const ticket = ann.acquire("x");
  await s.run(10);
  await s.moved(ann);
  await s.released(ticket);
  await s.run(700);
  assert.deepEqual([ticket.fence > 0n, s.labels("x")], [true, []]);
});

script("a resume whose stream is gone moves nothing", async (s) => {
  const ann = s.client("ann", ["A", "B", "C"], RESUMABLE);
  const holder = await s.held(ann, "x");
  s.server("B").store.delaysMs.request = 50;
  s.server("C").store.delaysMs.request = 100;
  await s.moved(ann);
  await s.moved(ann);
  await s.run(1000);
  assert.deepEqual([s.world.counts.resumes, s.world.counts.moves, holder.reason], [2, 1, undefined]);
});

script("with one address, a connection that hangs doesn't cost the lock", async (s) => {
  const ann = s.client("ann", ["A"], { ...RESUMABLE, ttlMs: 4000 });
  const holder = await s.held(ann, "x");
  const [broken] = ann.openPipes;
  broken!.reset();
  await s.until(() => ann.openPipes[0] !== broken);
  ann.openPipes[0]!.silence(60_000);
  await s.run(6000);
  assert.deepEqual([holder.state, holder.reason], ["held", undefined]);
});

script(
  "a resume takes its places past the limit on waiters, but no new ones",
  async (s) => {
    const [ann, bob] = [s.client("ann", ["A", "B"], RESUMABLE), s.client("bob", ["B"])];
    await s.held(bob, "x");
    await s.queued(bob, "x");
    const old = await s.queued(ann, "x");
    ann.openPipes[0]!.reset();
    const fresh = ann.acquire("x");
    await s.run(200);
    assert.deepEqual([old.state, fresh.reason], ["waiting", "QUEUE_FULL"]);
  },
  { waiters: 1 },
);

script("a drain waits for an ordinary session that is slow to hear that it has moved", async (s) => {
  const ann = s.client("ann", ["A", "B"], { ttlMs: 10_000 });
  const holder = await s.held(ann, "x");
  s.server("A").drain(30_000);
  await s.until(() => ann.claims.link.address === "B");
  ann.openPipes.at(-1)!.silence(2000, "down");
  await s.until(() => s.server("A").process.isDead);
  await s.run(2000);
  assert.deepEqual([holder.state, holder.reason], ["held", undefined]);
});

script("a holder that was given time to stop is told when a refused move takes that time away", async (s) => {
  const ann = s.client("ann", ["A", "B"]);
  const holder = await s.held(ann, "x");
  s.weather.store.refusedRate = 1;
  s.server("B").store.delaysMs.request = 50;
  s.server("A").drain(30_000);
  await s.until(() => s.world.counts.resumes);
  s.server("B").drain(0);
  await s.until(() => s.ledger.size === 0);
  assert.deepEqual([holder.reason, ann.claims.remainingMs(holder.claim)], ["SHUTTING_DOWN", 0]);
});
