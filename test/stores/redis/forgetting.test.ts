import assert from "node:assert/strict";
import { describe, test, type TestContext } from "node:test";
import { connect } from "../../../clients/typescript/src/index.js";
import { startCoordinator } from "../../support/coordinator.js";
import { startRedis, type RedisBackend, type RedisOptions } from "../../support/redis.js";
import { aborted, eventually } from "../../support/waiting.js";
import { survivesClockSteps, waitsOut } from "../leased/loss.js";
import { BRIEF, open, Party, steppedClock, throughProxy } from "../leased/rig.js";

async function redis(t: TestContext, options?: RedisOptions) {
  const backend = await startRedis({ durability: "none", ...options });
  t.after(() => backend.stop());
  return backend;
}

const restart = (backend: RedisBackend) => backend.kill().then(backend.start);

const LOSSES = {
  "is flushed": { lose: (backend: RedisBackend) => backend.call(["FLUSHALL"]) },
  "restarts empty": { lose: restart },
  "restarts from an older file": { prepare: (backend: RedisBackend) => backend.call(["SAVE"]), lose: restart },
};

describe("a Redis that forgets", { concurrency: 4, timeout: 120_000 }, () => {
  for (const [how, loss] of Object.entries(LOSSES)) {
    test(`when it ${how}, a new coordinator waits out a holder that has heard nothing`, async (t) => {
      const backend = await redis(t);
      const url = await backend.freshUrl();
      const link = await throughProxy(t, backend, url);
      const alice = await Party.on(t, link.url, BRIEF);
      if ("prepare" in loss) await loss.prepare(backend);
      const held = await alice.append("a");
      link.proxy.silence();
      await loss.lose(backend);
      await waitsOut(new Party(await open(t, url, BRIEF)), alice, held);

      link.proxy.heal();
      await eventually(() => alice.ended, "the old anchor to end");
      await assert.rejects(alice.append("a"));
    });
  }

  test("data that goes back under a running server is noticed by its counter", async (t) => {
    const backend = await redis(t, { args: ["--enable-debug-command", "local"] });
    const alice = await Party.on(t, await backend.freshUrl(), BRIEF);
    await backend.call(["SAVE"]);
    const held = await alice.append("a");
    await backend.call(["DEBUG", "RELOAD", "NOSAVE"]);
    await assert.rejects(alice.append("a"));
    await eventually(() => alice.ended, "the anchor to end");
    await waitsOut(alice, alice, held);
  });

  test("a survivor hands on the store's id, its fence floor and its longer timeout", async (t) => {
    const backend = await redis(t);
    const url = await backend.freshUrl();
    const link = await throughProxy(t, backend, url);
    const alice = await Party.on(t, link.url, { anchorTimeoutMs: 4_500, fenceFloor: 2n ** 60n });
    const [{ id }, held] = [alice.store, await alice.append("a")];
    link.proxy.silence();
    await backend.call(["FLUSHALL"]);
    const bob = new Party(await open(t, url, { anchorTimeoutMs: 3_000 }));
    assert.notEqual(bob.store.id, id);
    link.proxy.heal();
    await waitsOut(bob, alice, held);
    assert.deepEqual([alice.store.id, bob.store.id], [id, id]);
  });

  test("coordinators that start together on an empty Redis agree on one id, which the URL can choose", async (t) => {
    const { port } = await redis(t);
    const ids = async (url: string) => {
      const parties = await Promise.all(Array.from({ length: 6 }, () => Party.on(t, url, BRIEF)));
      return [...new Set(parties.map(({ store }) => store.id))];
    };
    const [random, chosen] = await Promise.all([
      ids(`redis://127.0.0.1:${port}`),
      ids(`redis://127.0.0.1:${port}/1?id=east`),
    ]);
    assert.equal(random.length, 1);
    assert.deepEqual(chosen, ["east"]);
  });

  test("after a flush the holder is told first, and its clients carry on", async (t) => {
    const backend = await redis(t);
    const options = { store: await backend.freshUrl(), args: ["--anchor-timeout", "4s"] };
    const [alice, bob] = await Promise.all(
      [0, 1].map(async () => {
        const coordinator = await startCoordinator(options);
        const session = await connect(coordinator.address, { connectTimeoutMs: 30_000 });
        t.after(() => Promise.all([session.close(), coordinator.stop()]));
        return session;
      }),
    );
    const held = await alice.acquire("a");
    const lost = aborted(held.signal);
    await backend.call(["FLUSHALL"]);
    const next = await eventually(() => bob.tryAcquire("a").catch(() => null), "the lock");
    assert.equal(held.signal.aborted && next!.fence > held.fence, true);
    assert.match((await lost).reason, /^(ANCHOR_EXPIRED|LEASE_EXPIRED)$/);
    await eventually(() => alice.tryAcquire("b").catch(() => null), "the first client to lock again");
  });

  test("a step of its wall clock ends no anchor", async (t) => {
    const { env, step } = steppedClock();
    const backend = await redis(t, { env });
    await survivesClockSteps(t, backend, step, async () => Number(((await backend.call(["TIME"])) as string[])[0]));
  });
});
