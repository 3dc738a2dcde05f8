import assert from "node:assert/strict";
import { Admin } from "../../../clients/typescript/src/index.js";
import { freePort } from "../../support/ports.js";
import { FENCE_FLOOR, type Cases } from "../rig.js";

export const grants: Cases = {
  async "a grant has a rising fence, and an acknowledged release frees the lock everywhere"(rig) {
    const session = await rig.connect();
    const first = await session.hold(rig.name);
    await rig.stillHolds(first);
    assert.equal(await rig.isFree(), false);
    await first.release();
    assert.equal(await rig.isFree(), true);
    await first.endsWith("RELEASED");
    assert.ok((await session.hold(rig.name)).fence > first.fence, "the fence is not high enough");
  },

  async "two claims of one session exclude each other, and a repeated release frees nothing"(rig) {
    const session = await rig.connect();
    const first = await session.hold(rig.name);
    const second = session.acquire(rig.name);
    await rig.queueIs(1, 1);
    assert.equal(second.reply, undefined);
    await first.release();
    await second.granted();
    await first.release();
    await rig.stillHolds(second);
  },

  async "a try is busy while the lock is held, and wins once it is free"(rig) {
    const session = await rig.connect();
    const held = await rig.rival.acquire(rig.name);
    await session.try(rig.name).fails("BUSY");
    await held.release();
    await rig.stillHolds(await session.try(rig.name).granted());
  },

  async "a timed wait runs its course and leaves no claim"(rig) {
    const session = await rig.connect();
    await rig.rival.acquire(rig.name);
    const startMs = performance.now();
    await session.acquire(rig.name, { waitMs: 400 }).fails("BUSY");
    assert.ok(performance.now() - startMs >= 400, "it ended early");
    assert.equal((await rig.rival.inspect(rig.name)).waiterCount, 0);
  },

  async "a cancelled wait leaves the queue"(rig) {
    const session = await rig.connect();
    await rig.rival.acquire(rig.name);
    const claim = session.acquire(rig.name);
    await rig.queueIs(1, 1);
    claim.cancel();
    await claim.fails("CANCELLED");
    await rig.queueIs(1, 0);
  },

  async "a cancel that crosses its grant frees the lock, minimum hold or not"(rig) {
    const proxy = await rig.proxy();
    const session = await rig.connect({}, proxy.address);
    const held = await rig.rival.acquire(rig.name);
    const claim = session.acquire(rig.name, { minHoldMs: 600_000 });
    await rig.queueIs(1, 1);
    proxy.silence("down");
    await held.release();
    await rig.queueIs(1, 0);
    claim.cancel();
    await rig.queueIs(0, 0);
    proxy.heal();
    await claim.fails("CANCELLED");
    await rig.stillHolds(await session.try(rig.name).granted());
  },

  async "a cancel that races its grant gives a held lock or none"(rig) {
    const session = await rig.connect();
    for (let round = 0; round < 20; round++) {
      const claim = session.acquire(rig.name);
      if (round % 2) await new Promise((resolve) => setTimeout(resolve, round / 4));
      await claim.cancel().answer();
      await claim.answer().catch(({ reason }) => assert.equal(reason, "CANCELLED"));
      if (claim.reply.error) continue;
      await rig.stillHolds(claim);
      await claim.release();
    }
    await rig.queueIs(0, 0);
  },

  async "a burst of claims is granted whole"(rig) {
    const session = await rig.connect();
    const claims = await Promise.all(Array.from({ length: 100 }, (_, n) => session.hold(`${rig.name}/${n}`)));
    assert.equal((await rig.rival.listPage(`${rig.name}/`, { pageSize: 1000 })).locks.length, 100);
    await Promise.all(claims.map((claim) => claim.release()));
    assert.deepEqual((await rig.rival.listPage(`${rig.name}/`)).locks, []);
  },

  async "a bad claim fails alone, and any Unicode name is kept byte for byte"(rig) {
    const session = await rig.connect();
    const name = `${rig.name} Ünï "注文" 🔒`;
    const claim = await session.hold(name);
    await session.acquire("x".repeat(513)).fails("INVALID_NAME");
    await session.acquire(rig.name, { limit: 2, permits: 3 }).fails("INVALID_ARGUMENT");
    await claim.isHeld();
    assert.equal(await rig.rival.check(name, claim.fence), true);
  },

  async "closing a session ends its holders and waiters, even a resumable one"(rig) {
    const session = await rig.connect({ resumable: true });
    const holder = await session.hold(rig.name);
    const waiter = session.acquire(rig.name);
    await rig.queueIs(1, 1);
    await session.send("close").answer();
    assert.equal(await rig.isFree(), true);
    await holder.endsWith("SESSION_CLOSED");
    await waiter.fails("SESSION_CLOSED");
    await session.acquire(rig.name).fails("SESSION_CLOSED");
  },

  async "a list with spaces leads past a dead and a frozen coordinator"(rig) {
    const frozen = await rig.proxy();
    frozen.silence();
    const servers = ` 127.0.0.1:${await freePort()} , ${frozen.address}  ${rig.world.first.address}\n`;
    await rig.stillHolds(await (await rig.connect({}, servers)).hold(rig.name));
  },

  async "connecting to nobody fails as unreachable"(rig) {
    const nobody = await rig.proxy();
    nobody.refuse();
    await assert.rejects(rig.connect({ connectTimeoutMs: 300 }, nobody.address), { reason: "UNREACHABLE" });
  },

  async "a fence above 2^53 is exact, and stays so through a resume"(rig) {
    const proxy = await rig.proxy(rig.world.elsewhere);
    const session = await rig.connect({ resumable: true }, proxy.address);
    await using admin = new Admin(rig.world.elsewhere.address);
    const claims = [await session.hold(rig.name, { shared: true }), await session.hold(rig.name, { shared: true })];
    const fences = async () => (await admin.inspect(rig.name)).holders.map((holder) => holder.fence);
    assert.ok(claims[0].fence > FENCE_FLOOR, "the fence is not high enough");
    assert.deepEqual(await fences(), [claims[0].fence, claims[1].fence]);
    proxy.reset();
    await claims[0].release();
    await claims[1].isHeld();
    assert.deepEqual(await fences(), [claims[1].fence]);
  },
};
