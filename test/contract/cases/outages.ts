import assert from "node:assert/strict";
import { aborted, eventually } from "../../support/waiting.js";
import type { Cases } from "../rig.js";

export const outages: Cases = {
  async "with the link to the store silent the holder knows first, and the coordinator later serves on"(scene, rig) {
    const via = await scene.link(rig.backend);
    const cutOff = await scene.coordinator({ via, args: ["--anchor-timeout", "5s"] });
    const [alice, bob] = [await scene.session(cutOff), await scene.session(rig.b)];
    const { signal, fence } = await alice.acquire(scene.name);
    const waiter = await scene.queued(bob);
    const seen = [];
    const observing = (async () => {
      for await (const { state } of alice.observe(scene.name)) seen.push(state);
    })();
    await eventually(() => seen.at(-1) === "leader", "a leader");
    via.silence();
    const next = await waiter.granted;
    assert.equal(signal.aborted, true);
    await eventually(() => seen.at(-1) === "unknown", "the watch to admit that it can't know");
    via.heal();
    await next.release();
    assert.ok((await alice.acquire(scene.name)).fence > fence);
    await eventually(() => seen.at(-1) === "leader", "the watch to recover");
    await alice.close();
    await observing;
  },

  async "a release during a store outage is retried, and acknowledged only once it is done"(scene, rig) {
    const via = await scene.link(rig.backend);
    const coordinator = await scene.coordinator({ via });
    const [alice, bob] = [await scene.session(coordinator), await scene.session(rig.b)];
    const [held, kept] = [await alice.acquire(scene.name), await alice.acquire(`${scene.name}kept`)];
    via.refuse();
    let isReleased = false;
    const released = held.release().then(() => (isReleased = true));
    await assert.rejects(bob.acquire(scene.name, { waitMs: 500 }), { reason: "BUSY" });
    assert.equal(isReleased, false);
    via.heal();
    await released;
    assert.ok(await bob.tryAcquire(scene.name));
    kept.check();
  },

  async "replies from the store that are cut short lose no claim and leave no entry"(scene, rig) {
    const via = await scene.link(rig.backend);
    const [alice, bob] = [await scene.session(await scene.coordinator({ via })), await scene.session(rig.b)];
    const names = [0, 1, 2].map((i) => scene.name + i);
    for (let round = 0; round < 3; round++) {
      via.cutNextReply();
      const locks = await Promise.all(names.map((name) => alice.acquire(name)));
      for (const [i, name] of names.entries()) {
        const { holders, waiterCount } = await bob.inspect(name);
        assert.deepEqual([holders.map(({ fence }) => fence), waiterCount], [[locks[i].fence], 0]);
      }
      via.cutNextReply();
      await Promise.all(locks.map((lock) => lock.release()));
      for (const name of names) assert.deepEqual(await scene.owners(bob, name), [[], []]);
    }
  },

  async "a leader whose entry is deleted by hand is told, and the next one takes over"(scene, rig) {
    const { alice, bob } = await scene.pair();
    const leader = await alice.campaign(scene.name, "a");
    const next = await scene.queued(bob);
    await rig.backend.deleteByHand(rig.url, (await bob.inspect(scene.name)).holders[0].path);
    assert.equal((await aborted(leader.signal)).reason, "ENTRY_REMOVED");
    assert.ok((await next.granted).fence > leader.fence);
  },
};

/** These need the store to themselves, in this order. */
export const lastly: Cases = {
  async "nothing is left in the store, and fences still rise after a name was cleaned up"(scene, rig) {
    const { alice, bob } = await scene.pair();
    const before = await alice.withLock(scene.name, ({ fence }) => fence);
    let left = [];
    const isEmpty = async () => (left = await rig.backend.leftovers(rig.url)).length === 0;
    await eventually(isEmpty, "an empty store", 60_000).catch(() => assert.deepEqual(left, []));
    assert.ok((await bob.withLock(scene.name, ({ fence }) => fence)) > before);
    assert.ok(rig.a.child.alive && rig.b.child.alive);
  },

  async "a fence floor holds on every coordinator, exactly, above 2^53"(scene, rig) {
    const floor = 2n ** 60n + 1n;
    const raised = await scene.coordinator({ args: ["--fence-floor", String(floor)] });
    let last = floor;
    for (const coordinator of [rig.a, raised, rig.b]) {
      const session = await scene.session(coordinator);
      const lock = await session.acquire(scene.name);
      assert.ok(lock.fence > last);
      assert.equal((await session.inspect(scene.name)).holders[0].fence, (last = lock.fence));
      await lock.release();
    }
  },
};
