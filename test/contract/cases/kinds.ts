import assert from "node:assert/strict";
import { aborted, eventually } from "../../support/waiting.js";
import type { Cases } from "../rig.js";

const shared = { shared: true };

export const kinds: Cases = {
  async "min_hold keeps the lock past its release and past its client's death"(scene, rig) {
    const bob = await scene.session(rig.b);
    const beforeMs = performance.now();
    const holder = await scene.holder(rig.a, { minHoldMs: 4000 });
    const released = await (await scene.session(rig.a)).acquire(`${scene.name}2`, { minHoldMs: 4000 });
    await Promise.all([holder.stop(), released.release()]);
    const error = await bob.acquire(`${scene.name}2`, { waitMs: 0 }).catch((error) => error);
    assert.deepEqual([error.reason, error.holders[0].lingering], ["BUSY", true]);
    assert.equal(await bob.check(`${scene.name}2`, released.fence), false);
    const grantedAtMs = (name) => bob.withLock(name, () => performance.now());
    for (const atMs of await Promise.all([scene.name, `${scene.name}2`].map(grantedAtMs)))
      assert.ok(atMs - beforeMs >= 4000);
  },

  async "a cancel that crosses a grant frees the lock, min_hold or not"(scene, rig) {
    const bare = scene.bare(rig.a).send({ acquire: { names: [scene.name], minHoldMs: 600_000 } });
    await bare.take("granted");
    await bare.send({ cancel: {} }).take("released");
    assert.ok(await (await scene.session(rig.b)).tryAcquire(scene.name));
  },

  async "max_hold takes the lock from a task that hangs while heartbeats go on"(scene, rig) {
    const alice = await scene.session(rig.a, { ttlMs: 2000 });
    const other = await alice.acquire(`${scene.name}other`);
    const hung = await alice.acquire(scene.name, { maxHoldMs: 300 });
    const next = (await scene.session(rig.b)).acquire(scene.name);
    assert.equal((await aborted(hung.signal)).reason, "HOLD_LIMIT");
    await next;
    assert.equal(hung.remainingMs(), 0);
    other.check();
  },

  async "readers hold together, and a writer waits for them and isn't passed by later ones"(scene) {
    const { alice, bob } = await scene.pair();
    const readers = [await alice.acquire(scene.name, shared), await bob.acquire(scene.name, shared)];
    const writer = await scene.queued(alice);
    const late = [await scene.queued(bob, shared), await scene.queued(alice, shared)];
    await readers[0].release();
    await scene.assertWaiting(alice, writer, ...late);
    await readers[1].release();
    const write = await writer.granted;
    await scene.assertWaiting(bob, ...late);
    await write.release();
    const reads = await Promise.all(late.map(({ granted }) => granted));
    assert.ok(readers.every(({ fence }) => fence < write.fence) && reads.every(({ fence }) => fence > write.fence));
  },

  async "a reader never waits on a later writer"(scene) {
    const { alice, bob } = await scene.pair();
    const first = await alice.acquire(scene.name);
    const reader = await scene.queued(bob, shared);
    const writer = await scene.queued(alice);
    await first.release();
    const read = await reader.granted;
    await scene.assertWaiting(alice, writer);
    await read.release();
    await writer.granted;
  },

  async "a semaphore counts weighted permits, and small claims don't starve a large one"(scene) {
    const { alice, bob } = await scene.pair();
    const held = [
      await alice.acquire(scene.name, { limit: 5, permits: 2 }),
      await bob.acquire(scene.name, { limit: 5, permits: 2 }),
    ];
    const large = await scene.queued(bob, { limit: 5, permits: 3 });
    const small = await scene.queued(alice, { limit: 5 });
    await scene.assertWaiting(alice, large, small);
    await held[0].release();
    await large.granted;
    await scene.assertWaiting(alice, small);
    await held[1].release();
    await small.granted;
  },

  async "a semaphore waiter wakes when a holder other than its predecessor leaves"(scene) {
    const { alice, bob } = await scene.pair();
    const held = [];
    for (let i = 0; i < 3; i++) held.push(await alice.acquire(scene.name, { limit: 3 }));
    const waiter = await scene.queued(bob, { limit: 3 });
    await held[0].release();
    await waiter.granted;
    assert.deepEqual(await scene.owners(alice), [["alice", "alice", "bob"], []]);
  },

  async "a crashed holder's permits come back"(scene, rig) {
    const holder = await scene.holder(rig.a, { limit: 4, permits: 3 });
    const waiter = await scene.queued(await scene.session(rig.b), { limit: 4, permits: 4 });
    await holder.stop();
    await waiter.granted;
  },

  async "a limit that disagrees with the queue's is refused, with both numbers"(scene) {
    const { alice, bob } = await scene.pair();
    const held = await alice.acquire(scene.name, { limit: 3 });
    for (const session of [alice, bob]) {
      await assert.rejects(session.acquire(scene.name, { limit: 7 }), {
        reason: "LIMIT_MISMATCH",
        message: /3, not 7/,
      });
    }
    assert.equal(await bob.tryAcquire(scene.name, shared), null);
    await held.release();
    assert.ok(await bob.tryAcquire(scene.name, { limit: 7 }));
  },

  async "several names are taken all together or not at all"(scene) {
    const { alice, bob } = await scene.pair();
    const [x, y] = [`${scene.name}x`, `${scene.name}y`];
    const held = await alice.acquire(y);
    assert.equal(await bob.tryAcquire([x, y]), null);
    await (await alice.tryAcquire(x)).release();
    const both = await scene.queued(bob, {}, [x, y, x]);
    assert.deepEqual(await scene.owners(alice, x), [[], ["bob"]]);
    await held.release();
    const lock = await both.granted;
    assert.deepEqual(await Promise.all([x, y].map((name) => alice.check(name, lock.fence))), [true, true]);
  },

  async "claims on several names don't deadlock, in any order"(scene) {
    const { alice, bob } = await scene.pair();
    const inUse = new Set();
    const task = async (order, i) => {
      const names = [...order].map((letter) => scene.name + letter);
      for (let turn = 0; turn < 10; turn++) {
        await (i % 2 ? alice : bob).withLock(names, async () => {
          for (const name of names) assert.ok(!inUse.has(name) && inUse.add(name));
          await new Promise(setImmediate);
          for (const name of names) inUse.delete(name);
        });
      }
    };
    await Promise.all(["ab", "ba", "bc", "cb", "ca", "abc", "cba", "c"].map(task));
  },

  async "observers follow an election from no leader, through each leader, back to none"(scene) {
    const { alice, bob } = await scene.pair();
    const seen = [];
    const done = new AbortController();
    const observing = (async () => {
      for await (const now of bob.observe(scene.name, { signal: done.signal })) {
        if (now.state !== "unknown") seen.push(now.leader?.value ?? now.state);
      }
    })();
    const sees = (value) => eventually(() => seen.at(-1) === value, value);
    await sees("none");
    const first = await alice.campaign(scene.name, "10.0.0.1:80");
    await sees("10.0.0.1:80");
    const second = await scene.queued(bob, { value: "10.0.0.2:80" });
    await first.release();
    await sees("10.0.0.2:80");
    await (await second.granted).release();
    await sees("none");
    done.abort();
    await observing;
    assert.deepEqual(seen, ["none", "10.0.0.1:80", "10.0.0.2:80", "none"]);
  },
};
