import assert from "node:assert/strict";
import type { Cases } from "../rig.js";

export const kinds: Cases = {
  async "readers hold together, and don't pass a waiting writer"(rig) {
    const session = await rig.connect();
    const readers = [await session.hold(rig.name, { shared: true }), await session.hold(rig.name, { shared: true })];
    const writer = session.acquire(rig.name);
    await rig.queueIs(2, 1);
    await session.try(rig.name, { shared: true }).fails("BUSY");
    await Promise.all(readers.map((reader) => reader.release()));
    await rig.stillHolds(await writer.granted());
  },

  async "a semaphore counts permits, and refuses another limit"(rig) {
    const session = await rig.connect();
    const two = await session.hold(rig.name, { limit: 3, permits: 2 });
    await session.hold(rig.name, { limit: 3 });
    await session.try(rig.name, { limit: 3 }).fails("BUSY");
    await session.try(rig.name, { limit: 4 }).fails("LIMIT_MISMATCH");
    await two.release();
    await session.try(rig.name, { limit: 3, permits: 2 }).granted();
  },

  async "several names are taken together or not at all"(rig) {
    const session = await rig.connect();
    const other = `${rig.name}-other`;
    const held = await rig.rival.acquire(other);
    await session.try([rig.name, other]).fails("BUSY");
    assert.equal(await rig.isFree(), true);
    await held.release();
    await rig.stillHolds(await session.hold([other, rig.name]));
    assert.equal(await rig.isFree(other), false);
  },

  async "a hold limit ends a lock whose heartbeats go on"(rig) {
    const session = await rig.connect();
    const startMs = performance.now();
    const claim = await session.hold(rig.name, { maxHoldMs: 400 });
    await claim.endsWith("HOLD_LIMIT");
    assert.ok(performance.now() - startMs >= 400, "it ended early");
    await claim.release();
    assert.equal(await rig.isFree(), true);
  },

  async "a minimum hold outlasts the release"(rig) {
    const session = await rig.connect();
    await (await session.hold(rig.name, { minHoldMs: 600_000 })).release();
    assert.equal(await rig.isFree(), false);
  },

  async "observers see each leader in turn, and then none"(rig) {
    const session = await rig.connect();
    const observer = session.send("observe", { name: rig.name });
    await observer.shows({ state: "none" });
    const first = await session.send("campaign", { name: rig.name, value: "10.0.0.1:80" }).granted();
    const second = session.send("campaign", { name: rig.name, value: "10.0.0.2:80" });
    await observer.shows({ state: "leader", value: "10.0.0.1:80" });
    await first.release();
    assert.ok((await second.granted()).fence > first.fence, "the fence is not high enough");
    await observer.shows({ state: "leader", value: "10.0.0.2:80" });
    await second.release();
    await observer.shows({ state: "none" });
  },

  async "a watch says unknown while it is cut off, and then catches up"(rig) {
    const proxy = await rig.proxy();
    const watch = (await rig.connect({}, proxy.address)).send("watch", { name: rig.name });
    await watch.shows({ state: "free", owners: [] });
    const held = await rig.rival.acquire(rig.name);
    await watch.shows({ state: "held", owners: ["rival"] });
    proxy.refuse();
    await watch.shows({ state: "unknown" });
    await held.release();
    proxy.heal();
    await watch.shows({ state: "free" });
  },
};
