import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { aborted, eventually } from "../../support/waiting.js";
import type { Cases } from "../rig.js";

const resumable = { resumable: true, owner: "mover" };

/** Waits until the coordinator serves the first holder of the name. */
function servedBy(coordinator, session, name) {
  const isThere = async () => (await session.inspect(name)).holders[0]?.coordinator.endsWith(`:${coordinator.port}`);
  return eventually(isThere, "the move");
}

/** These need only one coordinator. */
export const resumes: Cases = {
  async "a resumable session that can't come back keeps its lock until its lease ends, and then loses it"(scene, rig) {
    const link = await scene.link(rig.a);
    const held = await (await scene.session(link, { ...resumable, ttlMs: 2000 })).acquire(scene.name);
    const { signal } = held;
    const waiter = await scene.queued(await scene.session(rig.b));
    link.refuse();
    await waiter.granted;
    assert.equal(signal.reason?.reason, "LEASE_EXPIRED");
  },

  async "a resumable session keeps its lock, its fence and its place through resets"(scene, rig) {
    const link = await scene.link(rig.a);
    const [mover, bob] = [await scene.session(link, resumable), await scene.session(rig.b, { owner: "bob" })];
    const held = await mover.acquire([scene.name, `${scene.name}2`]);
    const waiters = [await scene.queued(bob), await scene.queued(mover), await scene.queued(bob)];
    for (let i = 0; i < 3; i++) {
      link.reset();
      await mover.withLock(`${scene.name}new`, () => {});
    }
    await scene.assertWaiting(bob, ...waiters);
    held.check();
    assert.equal(await bob.check(scene.name, held.fence), true);
    link.reset();
    await held.release();
    for (const [i, { granted }] of waiters.entries()) {
      const lock = await granted;
      await scene.assertWaiting(bob, ...waiters.slice(i + 1));
      await lock.release();
    }
    await scene.empty(bob);
  },

  async "a revocation and a hold limit carry over a resume"(scene, rig) {
    const link = await scene.link(rig.a);
    const [mover, bob] = [await scene.session(link, resumable), await scene.session(rig.b)];
    const revoked = await mover.acquire(scene.name);
    const limited = await mover.acquire(`${scene.name}2`, { maxHoldMs: 1500 });
    link.refuse();
    await bob.revoke(scene.name);
    link.heal();
    assert.equal((await aborted(revoked.signal)).reason, "REVOKED");
    const resets = setInterval(() => link.reset(), 1000);
    assert.equal((await aborted(limited.signal).finally(() => clearInterval(resets))).reason, "HOLD_LIMIT");
  },

  async "resuming needs the session's secret, which the store doesn't hold"(scene, rig) {
    const acquire = { claimId: 1, names: [scene.name] };
    const bob = await scene.session(rig.b);
    const owner = scene.bare(rig.a).write({ open: { resumable: true }, commands: [{ acquire }] });
    const [{ token }, { fence }] = [await owner.take("opened"), await owner.take("granted")];
    const { path } = (await bob.inspect(scene.name)).holders[0];
    const resume = (token, epoch) =>
      scene.bare(rig.b).write({ resume: { token, epoch, claims: [{ acquire, state: "CLAIM_STATE_HELD", fence }] } });
    for (const guess of [Buffer.alloc(24), ...path.match(/\w{12,}/g).map((word) => Buffer.from(word))]) {
      assert.equal((await resume(guess, 1).take("lost")).reason, "REASON_ENTRY_REMOVED");
    }
    assert.equal((await bob.inspect(scene.name)).holders[0].path, path);
    const moved = resume(token, 2);
    await moved.take("resumed");
    assert.deepEqual(
      moved.events.map(({ kind }) => kind),
      ["opened"],
    );
    assert.equal((await resume(token, 1).take("lost")).reason, "REASON_MOVED");
    assert.equal(await bob.check(scene.name, BigInt(fence)), true);
  },
};

export const moves: Cases = {
  async "min_hold outlives the coordinator"(scene, rig) {
    const doomed = await scene.coordinator({ args: ["--anchor-timeout", "4s"] });
    const [alice, bob] = [await scene.session(doomed), await scene.session(rig.b)];
    const beforeMs = performance.now();
    await alice.acquire(scene.name, { minHoldMs: 6000 });
    await doomed.stop();
    await bob.acquire(scene.name);
    assert.ok(performance.now() - beforeMs >= 6000);
  },

  async "a killed coordinator costs its resumable sessions nothing, and nobody else gets their locks"(scene, rig) {
    const doomed = await scene.coordinator({ args: ["--anchor-timeout", "6s"] });
    const [mover, ordinary, bob] = [
      await scene.session([doomed, rig.a], resumable),
      await scene.session(doomed),
      await scene.session(rig.b),
    ];
    const kinds = [{}, { shared: true }, { limit: 3, permits: 2 }, { minHoldMs: 100 }];
    const held = await Promise.all(kinds.map((kind, i) => mover.acquire(scene.name + i, kind)));
    const waiters = await Promise.all(kinds.map((_, i) => scene.queued(bob, {}, scene.name + i)));
    const lost = await ordinary.acquire(scene.name);
    await doomed.stop();
    assert.equal((await aborted(lost.signal)).reason, "STREAM_DROPPED");
    // This is granted when the dead coordinator's anchor has gone, with all that was still under it.
    await bob.acquire(scene.name);
    await scene.assertWaiting(bob, ...waiters);
    for (const [i, lock] of held.entries()) {
      lock.check();
      assert.equal(await bob.check(scene.name + i, lock.fence), true);
      await lock.release();
      assert.ok((await waiters[i].granted).fence > lock.fence);
    }
  },

  async "a frozen coordinator is left in time, and grants nothing on stale knowledge when it wakes"(scene, rig) {
    const frozen = await scene.coordinator({ args: ["--anchor-timeout", "6s"] });
    const [mover, bob] = [await scene.session([frozen, rig.a], resumable), await scene.session(rig.b)];
    const kept = await mover.acquire(`${scene.name}kept`);
    const bare = scene.bare(frozen).send(...[1, 2].map((claimId) => ({ acquire: { claimId, names: [scene.name] } })));
    await bare.take("queued", 2);
    const waiter = await scene.queued(bob);
    frozen.child.signal("SIGSTOP");
    bare.send({ release: { claimId: 1 } });
    await waiter.granted;
    frozen.child.signal("SIGCONT");
    await bare.status;
    assert.deepEqual(
      bare.events.filter(({ kind }) => kind === "granted").map(({ claimId }) => claimId),
      ["1"],
    );
    await (await scene.session(frozen)).withLock(`${scene.name}after`, () => {});
    kept.check();
    await servedBy(rig.a, bob, `${scene.name}kept`);
  },

  async "draining moves ordinary sessions too, with their locks and places"(scene, rig) {
    const leaving = await scene.coordinator();
    const [alice, bob] = [
      await scene.session([leaving, rig.a], { owner: "alice" }),
      await scene.session(rig.b, { owner: "bob" }),
    ];
    const held = await alice.acquire(scene.name);
    const waiters = [await scene.queued(alice), await scene.queued(bob)];
    assert.equal(await leaving.stop("SIGTERM"), 0);
    await servedBy(rig.a, bob, scene.name);
    assert.deepEqual(await scene.owners(bob), [["alice"], ["alice", "bob"]]);
    held.check();
    await held.release();
    await waiters[0].granted;
    await scene.assertWaiting(bob, waiters[1]);
  },

  async "a holder with nowhere to go may finish, and past the drain timeout is told before it is replaced"(scene, rig) {
    const leaving = await scene.coordinator({ args: ["--drain-timeout", "3s"] });
    const [alice, bob] = [await scene.session(leaving, { ttlMs: 3000 }), await scene.session(rig.b)];
    const [quick, slow] = [await alice.acquire(`${scene.name}quick`), await alice.acquire(scene.name)];
    const waiter = await scene.queued(bob);
    const exited = leaving.stop("SIGTERM");
    await leaving.child.prints(/draining/);
    await sleep(1200);
    quick.check();
    await quick.release();
    assert.equal((await aborted(slow.signal)).reason, "SHUTTING_DOWN");
    await waiter.granted;
    assert.equal(slow.remainingMs(), 0);
    assert.equal(await exited, 0);
  },
};
