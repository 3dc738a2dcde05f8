import assert from "node:assert/strict";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../../clients/typescript/src/index.js";
import { Child } from "../../support/child.js";
import { startCoordinator } from "../../support/coordinator.js";
import { settle, startRedis } from "../../support/redis.js";
import { CACHE, ROOT } from "../../support/scratch.js";
import { aborted, eventually } from "../../support/waiting.js";
import { BRIEF, Party } from "../leased/rig.js";

const backend = await startRedis({ durability: "none" });
const sharedUrl = async () => settle(`${await backend.freshUrl()}?prefix=`);
const url = await sharedUrl();
const java = new Child("java", [
  ...["-Xmx128m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", join(CACHE, "redisson-test-jars/*")],
  ...[
    join(ROOT, "test/stores/redis/RedissonPeer.java"),
    `redis://127.0.0.1:${backend.port}`,
    new URL(url).pathname.slice(1),
  ],
]);
// Our keys then live for ten minutes, so a waiter that is not woken outlasts its test.
const coordinator = await startCoordinator({ store: url, args: ["--anchor-timeout", "5m"] });
const session = await connect(coordinator.address, { connectTimeoutMs: 30_000 });
after(async () => {
  await session.close();
  await Promise.all([java.stop(), coordinator.stop(), backend.stop()]);
});

let lines = 0;
async function redisson(verb: string, name: string) {
  java.process.stdin.write(`${++lines} ${verb} ${name}\n`);
  return (await java.prints(new RegExp(`^${lines}=(\\w+)$`, "m")))[1] === "true";
}

const setNx = async (key: string, ms = 600_000, on = url) =>
  (await backend.call(["SET", key, "s3cret", "NX", "PX", ms], on)) === "OK";
const subscribers = async (channel: string) => ((await backend.call(["PUBSUB", "NUMSUB", channel])) as number[])[1];

/** Makes a claim, and returns once it waits. */
async function queued(name: string) {
  let granted!: ReturnType<typeof session.acquire>;
  await new Promise((resolve, reject) => {
    granted = session.acquire(name, { onQueued: resolve });
    granted.then(() => reject(new Error("granted without waiting")), reject);
  });
  return { granted };
}

describe("other Redis lock clients", { concurrency: true, timeout: 120_000 }, () => {
  describe("Redisson's RLock", { concurrency: 1 }, () => {
    for (const [name, channel] of [
      ["orders", "{orders}"],
      ["{eu}orders", "{eu}orders"],
    ]) {
      test(`is excluded by a lock on ${name}, through a handoff, and wakes at its release`, async () => {
        const first = await session.acquire(name);
        const second = await queued(name);
        assert.equal(await redisson("try", name), false);
        const locked = redisson("lock", name);
        await eventually(() => subscribers(`redisson_lock__channel:${channel}`), "Redisson to wait");
        await first.release();
        const lock = await second.granted;
        assert.deepEqual(await backend.call(["HKEYS", name], url), ["tenure-store{}:1"]);
        await lock.release();
        await locked;
        await redisson("unlock", name);
      });
    }

    test("excludes us, shows as the holder, and wakes us when it unlocks", async () => {
      await redisson("lock", "stock");
      const theirs = await backend.call(["HGETALL", "stock"], url);
      assert.equal(await session.tryAcquire("stock"), null);
      const { granted } = await queued("stock");
      const { holders } = await session.inspect("stock");
      assert.deepEqual(
        holders.map(({ fence, path }) => [fence, path]),
        [[0n, "stock"]],
      );
      await eventually(() => subscribers("redisson_lock__channel:{stock}"), "us to listen for the release");
      assert.deepEqual(await backend.call(["HGETALL", "stock"], url), theirs);
      await redisson("unlock", "stock");
      const lock = await granted;
      assert.equal(await redisson("try", "stock"), false);
      await lock.release();
    });

    test("wakes us when its lease just expires", async () => {
      await redisson("lease", "report");
      const lock = await session.acquire("report");
      assert.deepEqual(await backend.call(["HKEYS", "report"], url), ["tenure-store{}:1"]);
      await lock.release();
    });
  });

  test("SET NX PX excludes us until its key is deleted or expires, and is then excluded", async () => {
    for (const end of [
      ["DEL", "job"],
      ["PEXPIRE", "job", 50],
    ]) {
      assert.equal(await setNx("job"), true);
      assert.equal(await session.tryAcquire("job"), null);
      const { granted } = await queued("job");
      await session.revoke("job", { force: true }).catch(() => {});
      assert.equal(await backend.call(["GET", "job"], url), "s3cret");
      await backend.call(end, url);
      const lock = await granted;
      assert.equal(await setNx("job"), false);
      await lock.release();
    }
  });

  test("a holder whose key is deleted gets it back, or is told if another client took it", async () => {
    const lock = await session.acquire("ledger");
    await backend.call(["DEL", "ledger"], url);
    await eventually(() => backend.call(["EXISTS", "ledger"], url), "the key to come back");
    lock.check();
    await backend.call(["SET", "ledger", "theirs"], url);
    assert.equal((await aborted(lock.signal)).reason, "ENTRY_REMOVED");
    await lock.release();
    assert.equal(await backend.call(["GET", "ledger"], url), "theirs");
  });

  test("a key that is taken in the batch in which its last waiter leaves is known to be ours", async (t) => {
    const own = await sharedUrl();
    const alice = await Party.on(t, own);
    await setNx("a", 600_000, own);
    const entry = await alice.append("a");
    await backend.call(["DEL", "a"], own);
    await alice.anchor.commit([
      { kind: "remove", entry },
      { kind: "append", names: ["a"], id: "x", data: "" },
    ]);
    await backend.call(["SET", "a", "theirs"], own);
    assert.deepEqual(await alice.places("a"), [0]);
    assert.deepEqual(await backend.leftovers(own), ["a"]);
  });

  test("the key is renewed while a coordinator lives, and then expires unless it is pinned", async (t) => {
    const own = await sharedUrl();
    const alice = await Party.on(t, own, BRIEF);
    await alice.append("held");
    const entry = await alice.append("pinned");
    await alice.anchor.commit([{ kind: "pin", from: [entry], id: "pin", fence: entry.fence, data: "" }]);
    await sleep(2.2 * BRIEF.anchorTimeoutMs);
    assert.equal(await setNx("held", 1, own), false);

    await alice.store.close();
    await eventually(() => setNx("held", 1, own), "the key to expire");
    assert.equal(performance.now() > alice.anchor.vouchedUntil(), true);
    assert.equal(await setNx("pinned", 1, own), false);
  });
});
