import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/waiting.js";
import { FLOODS, startFlood } from "./floods.js";
import { startRig, type Rig } from "./rig.js";

const HEAP_MB = 256;
const PROCESS_MB = 700;
/** Together the floods outlast the victim's lease twice over. */
const TTL_MS = 5000;
const FLOOD_MS = 1000;

let rig: Rig, victim, held;

before(async () => {
  rig = await startRig({ nodeArgs: [`--max-old-space-size=${HEAP_MB}`] });
  victim = await rig.connect({ ttlMs: TTL_MS });
  held = await victim.acquire("held", { value: "v".repeat(1024) });
  await Promise.all(Array.from({ length: 5000 }, (_, i) => victim.acquire(`many/${i}`)));
});
after(() => rig.stop());

for (const [name, kind] of Object.entries(FLOODS)) {
  test(`a flood of ${name} costs another client nothing`, { timeout: 120_000 }, async () => {
    const spare = await victim.acquire("spare");
    const flood = startFlood(rig.address, kind);
    try {
      await sleep(FLOOD_MS);
      await eventually(() => flood.answers > 0 || !rig.coordinator.child.alive, "the flood to arrive", 90_000);
      // Too large to pass as a heartbeat, and the victim's heartbeats wait behind it.
      await assert.rejects(victim.acquire("probe", { value: "v".repeat(2000) }), { reason: "INVALID_ARGUMENT" });
      await spare.release();
      assert.equal(await victim.check("held", held.fence), true);
      held.check();
    } finally {
      flood.stop();
    }
    await eventually(async () => (await rig.metric("tenure_sessions")) === 1, "the flood's sessions to end");
    await eventually(async () => (await rig.metric("tenure_waiters")) === 0, "the flood's claims to end");
    const status = readFileSync(`/proc/${rig.coordinator.child.process.pid}/status`, "utf8");
    assert.ok(Number(/VmHWM:\s*(\d+)/.exec(status)[1]) < PROCESS_MB * 1024, status);
  });
}
