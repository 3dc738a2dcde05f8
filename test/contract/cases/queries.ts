import assert from "node:assert/strict";
import { aborted, eventually } from "../../support/waiting.js";
import type { Cases } from "../rig.js";

export const queries: Cases = {
  async "a revoked holder that ignores it keeps others out until the deadline it had, whatever its heartbeats"(
    scene,
    rig,
  ) {
    const bob = await scene.session(rig.b);
    const deaf = scene.bare(rig.a).write({ open: { ttlMs: 3000 }, commands: [{ acquire: { names: [scene.name] } }] });
    const sentAtMs = [performance.now()];
    const heartbeats = setInterval(() => sentAtMs.push(performance.now()) && deaf.write(), 200);
    try {
      await deaf.take("granted");
      const waiter = await scene.queued(bob);
      const promised = deaf.responses.at(-1);
      await bob.revoke(scene.name);
      await deaf.take("lost");
      await waiter.granted;
      assert.ok(performance.now() >= sentAtMs[promised.received - 1] + promised.validForMs - 1);
      assert.equal(
        deaf.events.some(({ kind }) => kind === "closed"),
        false,
      );
    } finally {
      clearInterval(heartbeats);
    }
  },

  async "inspect shows holders and waiters from any coordinator"(scene, rig) {
    const { alice, bob } = await scene.pair();
    const anonymous = await scene.session(rig.b);
    const held = await alice.acquire(scene.name, { limit: 2, permits: 2, value: "v" });
    await scene.queued(anonymous, { shared: true });
    const { holders, waiters, holderCount, waiterCount, path } = await bob.inspect(scene.name);
    const [{ owner, mode, limit, permits, fence, value, coordinator, queuedAtMs }] = holders;
    assert.deepEqual([owner, mode, limit, permits, fence, value], ["alice", "semaphore", 2, 2, held.fence, "v"]);
    assert.ok(coordinator.endsWith(`:${rig.a.port}`) && Math.abs(Date.now() - queuedAtMs) < 60_000);
    assert.ok(path && holders[0].path && holders[0].path !== waiters[0].path);
    assert.match(waiters[0].owner, new RegExp(`^.+@.+:${process.pid}$`));
    assert.deepEqual([holderCount, waiterCount, waiters[0].mode, waiters[0].heldMs], [1, 1, "shared", undefined]);
    assert.ok((await alice.inspect(scene.name)).holders[0].heldMs >= 0);
  },

  async "list pages through the names that have a prefix and are in use"(scene) {
    const { alice, bob } = await scene.pair();
    const names = ["", "/1", "/2", "/2/deep", "-3", "é"].map((tail) => `${scene.name}orders${tail}`);
    await Promise.all([...names, `${scene.name}other`].map((name) => alice.acquire(name)));
    await alice.withLock(`${scene.name}orders/idle`, () => {});
    await scene.queued(bob, {}, names[1]);
    const listed = [];
    let pageToken = "";
    do {
      const page = await bob.listPage(`${scene.name}orders`, { pageSize: 2, pageToken });
      assert.ok(page.locks.length <= 2);
      listed.push(...page.locks.map((lock) => [lock.name, lock.holder.owner, lock.waiterCount]));
      pageToken = page.nextPageToken;
    } while (pageToken);
    assert.deepEqual(listed.sort(), names.map((name) => [name, "alice", name === names[1] ? 1 : 0]).sort());
  },

  async "check knows a present holder's fence, even right after a handoff, and no other"(scene) {
    const { alice, bob } = await scene.pair();
    const first = await alice.acquire(scene.name);
    const waiter = await scene.queued(alice);
    const next = (await bob.inspect(scene.name)).waiters[0].fence;
    assert.deepEqual([await bob.check(scene.name, first.fence), await bob.check(scene.name, next)], [true, false]);
    void first.release();
    assert.equal(await bob.check(scene.name, (await waiter.granted).fence), true);
    assert.equal(await bob.check(scene.name, first.fence), false);
  },

  async "revoke tells the holder, frees the lock when it lets go, and is logged with who and why"(scene, rig) {
    const { alice, bob } = await scene.pair();
    const held = await alice.acquire(scene.name);
    const waiter = await scene.queued(bob);
    assert.deepEqual(await bob.revoke(scene.name, { fence: held.fence + 1000n }), []);
    const [revoked] = await bob.revoke(scene.name, { fence: held.fence, who: "night shift", why: "stuck" });
    assert.equal(revoked.owner, "alice");
    assert.match((await aborted(held.signal)).message, /revoked by night shift: stuck/);
    await scene.assertWaiting(bob, waiter);
    assert.ok(held.remainingMs() > 0);
    assert.equal(await bob.check(scene.name, held.fence), false);
    await held.release();
    await waiter.granted;
    const logged = await eventually(() => rig.b.log.find(({ name }) => name === scene.name), "the log line");
    assert.deepEqual([logged.who, logged.why, logged.fence], ["night shift", "stuck", String(held.fence)]);
  },

  async "a forced revoke frees the lock at once, min_hold too, and the old holder hands nothing on"(scene) {
    const { alice, bob } = await scene.pair();
    for (const minHoldMs of [0, 600_000]) {
      const held = await alice.acquire(scene.name, { minHoldMs });
      await bob.revoke(scene.name, { force: true });
      const taken = await bob.tryAcquire(scene.name);
      const behind = await scene.queued(alice);
      if (minHoldMs) assert.equal((await aborted(held.signal)).reason, "ENTRY_REMOVED");
      await held.release();
      await scene.assertWaiting(alice, behind);
      await taken.release();
      await (await behind.granted).release();
    }
  },
};
