import assert from "node:assert/strict";
import { test } from "node:test";
import { startRedis } from "../support/redis.js";
import { eventually } from "../support/waiting.js";
import { acquires, startRig } from "./rig.js";

test("past capacity new claims are refused at once, while heartbeats and releases go on", async (t) => {
  const redis = await startRedis();
  const rig = await startRig({
    store: await redis.freshUrl(),
    args: ["--max-backlog", "100", "--anchor-timeout", "1m"],
  });
  t.after(() => Promise.all([rig.stop(), redis.stop()]));
  const open = { ttlMs: 60_000 };
  const holder = rig.bare().write({ open, commands: acquires("held", 2) });
  const { fence } = await holder.take("granted", 1);

  // With the store frozen, no answer below can have waited for it.
  redis.signal("SIGSTOP");
  const crowd = rig.bare().write({ open });
  let sent = 0;
  await eventually(async () => {
    crowd.send(...acquires("crowd", 60, {}, sent));
    sent += 60;
    return (
      (await rig.metric("tenure_store_backlog_operations")) >= 100 &&
      crowd.events.some(({ kind }) => kind === "rejected")
    );
  }, "the backlog to fill");
  assert.equal((await crowd.take("rejected")).reason, "REASON_OVERLOADED");
  holder.send({ release: { claimId: 0 } }).write();
  await eventually(() => holder.responses.at(-1).received === "3", "a heartbeat's answer");
  assert.equal(await rig.metric("tenure_store_backlog_operations"), 101, "the release was let in");

  redis.signal("SIGCONT");
  await holder.take("released", 0);
  await eventually(() => crowd.events.length === sent, "an answer to every claim");
  assert.equal((await rig.call("Check", { name: "held1", fence })).response.current, true);
  await crowd.send(...acquires("crowd", 1, {}, sent)).take("granted", sent);
});
