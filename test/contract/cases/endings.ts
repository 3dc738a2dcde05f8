import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { aborted } from "../../support/waiting.js";
import type { Cases } from "../rig.js";

/** So long that only the end of the stream, not of the lease, can explain a handoff within `waitMs`. */
const LONG = { ttlMs: 300_000 };
const SOON = { waitMs: 6000 };

export const endings: Cases = {
  async "a live waiter is kept however long the holder takes"(scene, rig) {
    const [alice, bob] = [await scene.session(rig.a, { ttlMs: 2000 }), await scene.session(rig.b, { ttlMs: 2000 })];
    const held = await alice.acquire(scene.name);
    const waiter = await scene.queued(bob);
    await sleep(5000);
    held.check();
    await held.release();
    (await waiter.granted).check();
  },

  async "a frozen holder loses the lock when its lease ends, and not before its own deadline"(scene, rig) {
    const holder = await scene.holder(rig.a, {}, { ttlMs: 2500 });
    const waiter = await scene.queued(await scene.session(rig.b));
    await holder.prints(/trusted until/);
    holder.signal("SIGSTOP");
    await waiter.granted;
    const grantedAtMs = Number(process.hrtime.bigint()) / 1e6;
    holder.signal("SIGCONT");
    await holder.prints(/lost LEASE_EXPIRED/);
    for (const [, untilMs] of holder.stdout.matchAll(/trusted until (.+)/g)) assert.ok(Number(untilMs) < grantedAtMs);
  },

  async "a killed holder hands the lock on without waiting for its lease"(scene, rig) {
    const holder = await scene.holder(rig.a, {}, LONG);
    const waiter = await scene.queued(await scene.session(rig.b), SOON);
    await holder.stop();
    await waiter.granted;
  },

  async "a cancel, a half-close and a reset each release at once"(scene, rig) {
    const bob = await scene.session(rig.b);
    const link = await scene.link(rig.a);
    for (const drop of [(bare) => bare.call.cancel(), (bare) => bare.call.end(), () => link.reset()]) {
      const bare = scene.bare(link).write({ open: LONG, commands: [{ acquire: { names: [scene.name] } }] });
      await bare.take("granted");
      const waiter = await scene.queued(bob, SOON);
      drop(bare);
      await (await waiter.granted).release();
      await bare.status;
    }
  },

  async "a broken stream is a loss at once, and the session then serves new claims"(scene, rig) {
    const link = await scene.link(rig.a);
    const alice = await scene.session(link, LONG);
    const held = await alice.acquire(scene.name);
    const waiter = await scene.queued(alice);
    link.reset();
    assert.equal((await aborted(held.signal)).reason, "STREAM_DROPPED");
    await assert.rejects(waiter.granted, { reason: "STREAM_DROPPED", code: "NOT_ACQUIRED" });
    const again = await alice.acquire(scene.name);
    assert.ok(again.fence > held.fence);
    await held.release();
    assert.throws(() => held.check(), { reason: "STREAM_DROPPED", code: "LOCK_LOST" });
    again.check();
  },

  async "on a silent link the holder knows first, whichever way the silence goes"(scene, rig) {
    const bob = await scene.session(rig.b);
    const silenced = async (directions, i) => {
      const link = await scene.link(rig.a);
      const held = await (await scene.session(link, { ttlMs: 2000 })).acquire(scene.name + i);
      const { signal } = held;
      const waiter = await scene.queued(bob, {}, scene.name + i);
      link.silence(...directions);
      await waiter.granted;
      assert.equal(signal.reason?.reason, "LEASE_EXPIRED");
      link.heal();
      await held.release();
      assert.throws(() => held.check(), { reason: "LEASE_EXPIRED" });
    };
    await Promise.all([["up"], ["down"], ["up", "down"]].map(silenced));
  },

  async "a waiter whose lease ended is told while the holder still holds, and is never granted"(scene, rig) {
    const { alice, bob } = await scene.pair();
    const held = await alice.acquire(scene.name);
    const silent = scene.bare(rig.a).write({ open: { ttlMs: 1500 }, commands: [{ acquire: { names: [scene.name] } }] });
    assert.equal((await silent.take("lost")).reason, "REASON_LEASE_EXPIRED");
    assert.equal((await silent.status).metadata.get("tenure-reason")[0], "REASON_LEASE_EXPIRED");
    const waiter = await scene.queued(bob);
    await held.release();
    await waiter.granted;
    assert.equal(
      silent.events.some(({ kind }) => kind === "granted"),
      false,
    );
  },

  async "withLock tells work that lost its lock from work that never ran"(scene) {
    const { alice, bob } = await scene.pair();
    const lost = alice.withLock(scene.name, async (lock) => {
      await assert.rejects(bob.withLock(scene.name, { waitMs: 0 }, assert.fail), { code: "NOT_ACQUIRED" });
      await bob.revoke(scene.name);
      await aborted(lock.signal);
    });
    await assert.rejects(lost, { code: "LOCK_LOST", reason: "REVOKED" });
    await assert.rejects(
      alice.withLock(scene.name, () => Promise.reject(new RangeError("mine"))),
      RangeError,
    );
    assert.equal(await bob.withLock(scene.name, { waitMs: 0 }, () => 42), 42);
  },

  async "closing a session ends its claims and frees its locks, resumable or not"(scene, rig) {
    const bob = await scene.session(rig.b);
    for (const resumable of [false, true]) {
      const alice = await scene.session(rig.a, { resumable });
      const held = await alice.acquire(scene.name);
      const waiter = await scene.queued(alice);
      await alice.close();
      assert.equal(held.signal.reason.reason, "SESSION_CLOSED");
      await assert.rejects(waiter.granted, { reason: "SESSION_CLOSED" });
      await assert.rejects(alice.acquire(scene.name), { reason: "SESSION_CLOSED" });
      await using lock = await bob.tryAcquire(scene.name);
      assert.ok(lock);
    }
  },
};
