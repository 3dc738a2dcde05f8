import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { JointCases } from "../rig.js";
import { holdAndWait } from "./moves.js";

const each = <T, R>(items: T[], step: (item: T, n: number) => Promise<R>) => Promise.all(items.map(step));

export const stops: JointCases = {
  async "a resumable session keeps its lock and its place when its coordinator dies"(rigs) {
    const coordinator = await rigs[0].coordinator();
    const sessions = await each(rigs, (rig) => holdAndWait(rig, coordinator, { resumable: true }));
    await coordinator.stop();
    await each(sessions, ({ moved }) => moved());
  },

  async "a drain moves any session, even if the move is slow to be confirmed, and the coordinator exits"(rigs) {
    const coordinator = await rigs[0].coordinator();
    const sessions = await each(rigs, (rig) => holdAndWait(rig, coordinator, {}));
    const moves = each(sessions, async ({ spare, moved }, n) => {
      // Only the Resume has the lock's name in it.
      await new Promise<void>((resolve) => {
        spare.filter = (chunk) => {
          if (chunk.includes(rigs[n].name)) resolve(spare.silence("down"));
          return chunk;
        };
      });
      spare.filter = undefined;
      await sleep(3000);
      spare.heal();
      await moved();
    });
    const [code] = await Promise.all([coordinator.stop("SIGTERM"), moves]);
    assert.equal(code, 0);
  },

  async "a drain with nowhere to go lets the holder finish"(rigs) {
    const coordinator = await rigs[0].coordinator();
    const claims = await each(rigs, async (rig) => (await rig.connect({}, coordinator.address)).hold(rig.name));
    const exited = coordinator.stop("SIGTERM");
    await coordinator.child.prints(/draining/);
    await each(claims, async (claim, n) => {
      await rigs[n].stillHolds(claim);
      await claim.release();
      await claim.endsWith("RELEASED");
    });
    assert.equal(await exited, 0);
  },

  async "a coordinator's restart loses the lock, and a claim made meanwhile gets a higher fence"(rigs) {
    const coordinator = await rigs[0].coordinator();
    const sessions = await each(rigs, (rig) => rig.connect({}, coordinator.address));
    const lost = await each(rigs, (rig, n) => sessions[n].hold(`${rig.name}-before`));
    await coordinator.stop();
    await each(lost, (claim) => claim.endsWith("STREAM_DROPPED"));
    const claims = rigs.map((rig, n) => sessions[n].acquire(rig.name));
    await coordinator.start();
    await each(claims, async (claim, n) => {
      assert.ok((await claim.granted()).fence > lost[n].fence, "the fence is not high enough");
      await rigs[n].stillHolds(claim);
      await lost[n].check().fails("STREAM_DROPPED");
    });
  },
};
