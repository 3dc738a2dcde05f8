import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../../support/waiting.js";
import type { Cases } from "../rig.js";

/** An HTTP/2 GOAWAY with no error that lets every open stream finish, as a reloading proxy sends. */
const GRACEFUL_GOAWAY = Buffer.from("000008 07 00 00000000 7fffffff 00000000".replaceAll(" ", ""), "hex");
/** The start of an HTTP/2 DATA frame with one empty gRPC message. */
const HEARTBEAT = Buffer.from("000005 00 00".replaceAll(" ", ""), "hex");

export const losses: Cases = {
  async "heartbeats keep a lock past its ttl, and past a proxy's graceful GOAWAY"(rig) {
    const proxy = await rig.proxy();
    const claim = await (await rig.connect({ ttlMs: 5000 }, proxy.address)).hold(rig.name);
    proxy.filter = (chunk, direction) => {
      if (direction === "up") return chunk;
      proxy.filter = undefined;
      return Buffer.concat([chunk, GRACEFUL_GOAWAY]);
    };
    await sleep(5500);
    assert.equal(proxy.filter, undefined);
    await rig.stillHolds(claim);
  },

  async "a dropped stream ends its claims at once, and new claims open another"(rig) {
    const proxy = await rig.proxy();
    const session = await rig.connect({}, proxy.address);
    const holder = await session.hold(rig.name);
    const waiter = session.acquire(rig.name);
    await rig.queueIs(1, 1);
    proxy.reset();
    await holder.endsWith("STREAM_DROPPED");
    await waiter.fails("STREAM_DROPPED");
    const next = await session.hold(rig.name);
    assert.ok(next.fence > holder.fence, "the fence is not high enough");
    await holder.release();
    await holder.check().fails("STREAM_DROPPED");
    await rig.stillHolds(next);
  },

  async "on a silent link the holder knows first, even if its last answer came late"(rig) {
    const proxy = await rig.proxy();
    const session = await rig.connect({ ttlMs: 7000 }, proxy.address);
    // The claim is the last thing that the coordinator hears. Its grant is delayed, so that a lease counted from the
    // answer would run a second too long.
    proxy.silence("down");
    const claim = session.acquire(rig.name);
    await rig.queueIs(1, 0);
    proxy.filter = (chunk, direction) => (direction === "up" ? Buffer.alloc(0) : chunk);
    await sleep(1000);
    proxy.heal();
    proxy.silence();
    await claim.granted();
    const next = await rig.rival.acquire(rig.name);
    await claim.check().fails("LEASE_EXPIRED");
    await claim.endsWith("LEASE_EXPIRED");
    assert.ok(next.fence > claim.fence, "the fence is not high enough");
  },

  async "heartbeats that get no answer don't come faster"(rig) {
    const proxy = await rig.proxy();
    const claim = await (await rig.connect({ ttlMs: 4000 }, proxy.address)).hold(rig.name);
    let heartbeats = 0;
    proxy.filter = (chunk, direction) => {
      if (direction === "up" && chunk.includes(HEARTBEAT)) heartbeats++;
      return chunk;
    };
    proxy.silence("down");
    await claim.endsWith("LEASE_EXPIRED");
    assert.ok(heartbeats >= 1 && heartbeats <= 3, `${heartbeats} heartbeats in one lease`);
  },

  async "answers that come after the deadline revive nothing"(rig) {
    const proxy = await rig.proxy();
    const session = await rig.connect({ ttlMs: 5000 }, proxy.address);
    const claim = await session.hold(rig.name);
    proxy.silence("down");
    await claim.endsWith("LEASE_EXPIRED");
    proxy.heal();
    await rig.queueIs(0, 0);
    await session.hold(rig.name);
    await claim.check().fails("LEASE_EXPIRED");
  },

  async "a revoked holder keeps others out until it releases"(rig) {
    const claim = await (await rig.connect()).hold(rig.name);
    await rig.rival.revoke(rig.name, { fence: claim.fence });
    await claim.endsWith("REVOKED");
    assert.equal(await rig.isFree(), false);
    await claim.release();
    assert.equal(await rig.isFree(), true);
    await claim.check().fails("REVOKED");
  },

  async "a revoked holder that never releases loses only that lock"(rig) {
    const session = await rig.connect({ ttlMs: 5000 });
    const [claim, other] = [await session.hold(rig.name), await session.hold(`${rig.name}-other`)];
    await rig.rival.revoke(rig.name);
    await rig.rival.acquire(rig.name);
    await claim.endsWith("REVOKED");
    await other.isHeld();
  },

  async "a forced revoke is reported"(rig) {
    const claim = await (await rig.connect()).hold(rig.name);
    await rig.rival.revoke(rig.name, { force: true });
    await claim.endsWith("ENTRY_REMOVED");
  },

  async "a coordinator on another store is refused"(rig) {
    const [home, stranger] = [await rig.proxy(), await rig.proxy(rig.world.elsewhere)];
    stranger.refuse();
    const session = await rig.connect({}, `${home.address},${stranger.address}`);
    const claim = await session.hold(rig.name);
    stranger.heal();
    home.refuse();
    await claim.endsWith("STREAM_DROPPED");
    await session.try(rig.name).fails("WRONG_STORE");
    home.heal();
    await eventually(() => rig.isFree(), "the lock to be free");
    await rig.stillHolds(await session.hold(rig.name));
  },
};
