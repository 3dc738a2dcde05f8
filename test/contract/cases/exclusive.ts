import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Cases } from "../rig.js";

export const exclusive: Cases = {
  async "40 tasks over two coordinators never overlap, are served in arrival order, and see rising fences"(scene) {
    const { alice, bob } = await scene.pair();
    const first = await alice.acquire(scene.name);
    const served = [];
    const tasks = [];
    let inside = 0;
    let lastFence = first.fence;
    for (let i = 0; i < 40; i++) {
      const { granted, queue } = await scene.queued(i % 3 === 0 || i % 7 === 0 ? alice : bob);
      assert.equal(queue.ahead, i + 1);
      const work = async (lock) => {
        assert.equal(++inside, 1);
        assert.ok(lock.fence > lastFence);
        lastFence = lock.fence;
        served.push(i);
        await sleep(2);
        inside--;
        await lock.release();
      };
      tasks.push(granted.then(work));
    }
    await first.release();
    await Promise.all(tasks);
    assert.deepEqual(served, [...Array(40).keys()]);
  },

  async "tasks that race for one lock on two coordinators lose no update"(scene) {
    const { alice, bob } = await scene.pair();
    let counter = 0;
    let lastFence = 0n;
    const increment = async ({ fence }) => {
      const seen = counter;
      assert.ok(fence > lastFence);
      lastFence = fence;
      await new Promise(setImmediate);
      counter = seen + 1;
    };
    const task = async (_, i) => {
      for (let turn = 0; turn < 15; turn++) await (i % 2 ? alice : bob).withLock(scene.name, increment);
    };
    await Promise.all(Array.from({ length: 16 }, task));
    assert.equal(counter, 16 * 15);
  },

  async "tasks that share a session exclude each other"(scene, rig) {
    const session = await scene.session(rig.a);
    const held = await session.acquire(scene.name);
    assert.equal(await session.tryAcquire(scene.name), null);
    const waiter = await scene.queued(session);
    await scene.assertWaiting(session, waiter);
    await held.release();
    assert.ok((await waiter.granted).fence > held.fence);
  },

  async "a repeated or late release never frees a newer hold"(scene, rig) {
    const bare = scene.bare(rig.a).send({ acquire: { claimId: 1, names: [scene.name] } });
    await bare.take("granted", 1);
    bare.send(
      { release: { claimId: 1 } },
      { acquire: { claimId: 2, names: [scene.name] } },
      { release: { claimId: 1 } },
    );
    await bare.take("granted", 2);
    bare.send({ release: { claimId: 1 } }, { cancel: { claimId: 1 } });
    for (let i = 0; i < 4; i++) await bare.take("released", 1);
    assert.equal(await (await scene.session(rig.b)).tryAcquire(scene.name), null);
  },

  async "once a release is acknowledged the lock is free on every coordinator"(scene) {
    const { alice, bob } = await scene.pair();
    for (let i = 0; i < 25; i++) {
      const handedOn = [alice.withLock(scene.name, () => {}), alice.withLock(scene.name, () => {})];
      await handedOn[1];
      const lock = await bob.tryAcquire(scene.name);
      assert.ok(lock, `busy in round ${i}`);
      await Promise.all([lock.release(), handedOn[0]]);
    }
  },

  async "of simultaneous tries on a free lock exactly one wins"(scene) {
    const { alice, bob } = await scene.pair();
    for (let round = 0; round < 10; round++) {
      const tries = await Promise.all(
        [alice, bob, alice, bob, bob, alice].map((session) => session.tryAcquire(scene.name)),
      );
      const won = tries.filter(Boolean);
      assert.equal(won.length, 1);
      await won[0].release();
    }
  },

  async "a failed try and a queued claim say who holds"(scene) {
    const { alice, bob } = await scene.pair();
    const held = await alice.acquire(scene.name, { value: "job 7" });
    for (const session of [alice, bob]) {
      const error = await session.acquire(scene.name, { waitMs: 0 }).catch((error) => error);
      assert.deepEqual([error.reason, error.code], ["BUSY", "NOT_ACQUIRED"]);
      assert.match(error.message, /held by "alice"/);
      assert.deepEqual(
        error.holders.map(({ owner, fence, value }) => [owner, fence, value]),
        [["alice", held.fence, "job 7"]],
      );
    }
    const { queue } = await scene.queued(bob);
    assert.deepEqual([queue.ahead, queue.holders[0].owner], [1, "alice"]);
  },

  async "an acquire that failed, timed out or was cancelled leaves no entry"(scene) {
    const { alice, bob } = await scene.pair();
    await alice.acquire(scene.name);
    assert.equal(await bob.tryAcquire(scene.name), null);
    const startedAtMs = performance.now();
    await assert.rejects(bob.acquire(scene.name, { waitMs: 200 }), { reason: "BUSY" });
    assert.ok(performance.now() - startedAtMs >= 195);
    assert.deepEqual(await scene.owners(alice), [["alice"], []]);

    const giveUp = new AbortController();
    const waiter = await scene.queued(bob, { signal: giveUp.signal });
    const inFlight = bob.acquire(scene.name, { signal: giveUp.signal });
    giveUp.abort();
    for (const claim of [waiter.granted, inFlight]) await assert.rejects(claim, { reason: "CANCELLED" });
    await bob.close();
    assert.deepEqual(await scene.owners(alice), [["alice"], []]);
  },

  async "a waiter that leaves the middle of a queue lets nobody past the holder"(scene) {
    const { alice, bob } = await scene.pair();
    const held = await alice.acquire(scene.name);
    const middle = await scene.queued(alice, { waitMs: 1500 });
    const last = await scene.queued(bob);
    await assert.rejects(middle.granted, { reason: "BUSY" });
    await scene.assertWaiting(bob, last);
    await held.release();
    await last.granted;
  },

  async "a first message that only says what to acquire is enough"(scene, rig) {
    const bare = scene.bare(rig.a).send({ acquire: { names: [scene.name] } });
    assert.equal((await bare.take("opened")).ttlMs, 10_000);
    assert.ok(BigInt((await bare.take("granted", 0)).fence) > 0n);
    bare.write().send({ release: {} });
    await bare.take("released", 0);
    assert.equal(bare.responses.at(-1).received, "3");
    assert.ok(bare.responses.every(({ validForMs }) => validForMs > 0 && validForMs <= 10_000));
  },

  async "any Unicode name within the limit works, and no two are the same lock"(scene) {
    const { alice, bob } = await scene.pair();
    const tails = [
      "a",
      "A",
      "a ",
      "a/",
      "a//",
      "a/b",
      "a/..",
      "a/.",
      "%61",
      "é",
      "e\u0301",
      "🔒",
      "\0",
      "\n",
      "\uFFFD",
      "\uFFFF",
    ];
    tails.push("x-lock-0000000001", "a/x-lock-0000000001", "{a}", "'; --", "*", "\\");
    const longest = scene.name + "漢".repeat(160).padEnd(160 + 32 - scene.name.length, "z");
    assert.equal(Buffer.byteLength(longest), 512);
    const names = [...tails.map((tail) => scene.name + tail), longest, "/", ".", "..", "zookeeper", " ", "__proto__"];
    const locks = await Promise.all(names.map((name) => alice.tryAcquire(name)));
    assert.deepEqual(
      names.filter((_, i) => !locks[i]),
      [],
    );
    assert.deepEqual(
      await Promise.all(names.map((name) => bob.tryAcquire(name))),
      names.map(() => null),
    );
    const listed = new Set();
    for await (const { name } of bob.list()) listed.add(name);
    assert.deepEqual(
      names.filter((name) => !listed.has(name)),
      [],
    );
  },
};
