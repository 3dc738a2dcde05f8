import assert from "node:assert/strict";
import type { CoordinatorProcess } from "../../support/coordinator.js";
import type { Cases, Rig } from "../rig.js";

/** A session on `from` that could also use the second coordinator, with a holder and a waiter behind it. */
export async function holdAndWait(rig: Rig, from: Pick<CoordinatorProcess, "address">, options) {
  // Shut at first, so that a slow start can't put the session there.
  const spare = await rig.proxy(rig.world.second);
  spare.refuse();
  const session = await rig.connect(options, `${from.address}, ${spare.address}`);
  spare.heal();
  const holder = await session.hold(rig.name);
  const waiter = session.acquire(rig.name);
  await rig.queueIs(1, 1);

  async function moved() {
    await rig.servedBy(rig.world.second, holder);
    await rig.stillHolds(holder);
    await holder.release();
    assert.ok((await waiter.granted()).fence > holder.fence, "the fence is not high enough");
    await rig.stillHolds(waiter);
  }
  return { spare, moved };
}

export const moves: Cases = {
  async "a resumable session leaves a silent link before its lease ends"(rig) {
    const proxy = await rig.proxy();
    const { moved } = await holdAndWait(rig, proxy, { resumable: true, ttlMs: 14_000 });
    proxy.silence();
    await moved();
  },

  async "a resume carries what a break swallowed: a grant, a claim and a release"(rig) {
    const proxy = await rig.proxy();
    const session = await rig.connect({ resumable: true }, proxy.address);
    const released = await session.hold(`${rig.name}-released`);
    const held = await rig.rival.acquire(rig.name);
    const unheard = session.acquire(rig.name);
    await rig.queueIs(1, 1);
    proxy.silence();
    await held.release();
    const unsent = session.acquire(`${rig.name}-unsent`);
    const releasing = released.release();
    await released.endsWith("RELEASED");
    proxy.reset();
    proxy.heal();
    await Promise.all([unheard.granted(), unsent.granted(), releasing]);
    assert.equal(await rig.isFree(`${rig.name}-released`), true);
    // A second move needs the first stream's token, and a higher epoch.
    proxy.reset();
    await unsent.release();
    assert.equal(await rig.isFree(`${rig.name}-unsent`), true);
    await rig.stillHolds(unheard);
  },

  async "a resumable session with only another store to go to loses its lock at the deadline"(rig) {
    const [home, stranger] = [await rig.proxy(), await rig.proxy(rig.world.elsewhere)];
    stranger.refuse();
    const session = await rig.connect({ resumable: true, ttlMs: 5000 }, `${home.address},${stranger.address}`);
    const claim = await session.hold(rig.name);
    stranger.heal();
    home.refuse();
    await rig.rival.acquire(rig.name);
    await claim.check().fails("LEASE_EXPIRED");
    await claim.endsWith("LEASE_EXPIRED");
  },

  async "a lock that was taken away during a break is lost at the resume"(rig) {
    const proxy = await rig.proxy();
    const session = await rig.connect({ resumable: true }, proxy.address);
    const [claim, other] = [await session.hold(rig.name), await session.hold(`${rig.name}-other`)];
    proxy.refuse();
    await rig.rival.revoke(rig.name, { force: true });
    proxy.heal();
    await claim.endsWith("ENTRY_REMOVED");
    await other.isHeld();
  },
};
