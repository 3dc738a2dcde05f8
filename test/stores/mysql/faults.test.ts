import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, test, type TestContext } from "node:test";
import { connect } from "../../../clients/typescript/src/index.js";
import { startCoordinator } from "../../support/coordinator.js";
import { startMysql, type MysqlOptions } from "../../support/mysql.js";
import { eventually } from "../../support/waiting.js";
import { survivesClockSteps, waitsOut } from "../leased/loss.js";
import { BRIEF, open, Party, retried, steppedClock, throughProxy } from "../leased/rig.js";

async function mysql(t: TestContext, options?: MysqlOptions) {
  const backend = await startMysql(options);
  t.after(() => backend.stop());
  return backend;
}

describe("a MySQL that fails", { concurrency: 3, timeout: 180_000 }, () => {
  test("a crash, or killed connections, within a lease cost no lock and no place, under load", async (t) => {
    const backend = await mysql(t, { durability: "synced" });
    const url = await backend.freshUrl();
    const [alice, bob] = await Promise.all(
      [0, 1].map(async () => {
        const coordinator = await startCoordinator({ store: url, args: ["--anchor-timeout", "60s"] });
        const session = await connect(coordinator.address, { ttlMs: 50_000, connectTimeoutMs: 30_000 });
        t.after(() => Promise.all([session.close(), coordinator.stop()]));
        return session;
      }),
    );
    const held = await alice.acquire("held");
    const waiting = bob.acquire("held");
    const fences: bigint[] = [];
    let stopped = false;
    const load = [alice, bob, alice, bob].map(async (session) => {
      while (!stopped) await session.withLock("busy", async ({ fence }) => void fences.push(fence));
    });
    const progress = (from = fences.length) => eventually(() => fences.length > from + 10, "grants", 60_000);

    for (let round = 0; round < 5; round++) {
      await progress();
      const threads = await backend.query("SELECT id AS id FROM information_schema.processlist WHERE db IS NOT NULL");
      await Promise.allSettled(threads.map(({ id }) => backend.query(`KILL ${id}`)));
    }
    await progress();
    await backend.kill();
    await backend.start();
    await progress();
    stopped = true;
    await Promise.all(load);

    assert.equal(
      fences.every((fence, i) => i === 0 || fence > fences[i - 1]),
      true,
    );
    held.check();
    assert.equal((await bob.inspect("held")).waiters.length, 1);
    await held.release();
    await (await waiting).release();
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("with no prepared statement left, a large batch of releases goes through when it is sent again", async (t) => {
    const backend = await mysql(t, { args: ["--max-prepared-stmt-count=0"] });
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url);
    const entries = await Promise.all(Array.from({ length: 40 }, (_, i) => alice.append(`name-${i}`)));
    const release = () => alice.anchor.commit(entries.map((entry) => ({ kind: "remove", entry })));
    await assert.rejects(release(), /max_prepared_stmt_count/);
    assert.deepEqual(new Set((await release()).map(({ kind }) => kind)), new Set(["done"]));
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("a step of its wall clock ends no anchor", async (t) => {
    const { env, step } = steppedClock();
    const backend = await mysql(t, { env });
    await survivesClockSteps(t, backend, step, async () =>
      Number((await backend.query("SELECT UNIX_TIMESTAMP() s"))[0].s),
    );
  });

  test("another server, with older data, waits out a holder that has heard nothing", async (t) => {
    const args = ["--server-id=1"];
    const backend = await mysql(t, { args });
    const url = await backend.freshUrl();
    const link = await throughProxy(t, backend, url);
    const alice = await Party.on(t, link.url, { anchorTimeoutMs: 6_000 });
    const held = await alice.append("a");
    link.proxy.silence();
    await backend.query("DELETE FROM tenure_entries; UPDATE tenure_store SET counter=counter-1", url);
    await backend.kill();
    args[0] = "--server-id=2";
    rmSync(join(backend.dir, "auto.cnf"), { force: true });
    await backend.start();
    await waitsOut(new Party(await open(t, url, BRIEF)), alice, held);
  });

  test("tables that go back, or are dropped, under a running coordinator are waited out", async (t) => {
    const backend = await mysql(t);
    const losses = [
      "UPDATE tenure_store SET counter=counter-1",
      "DROP TABLE tenure_entries, tenure_anchors, tenure_store",
    ];
    const trials = losses.map(async (loss) => {
      const url = await backend.freshUrl();
      const alice = await Party.on(t, url, BRIEF);
      const [{ id }, held] = [alice.store, await alice.append("a")];
      await backend.query(loss, url);
      await assert.rejects(alice.append("a"));
      await eventually(() => alice.ended, "the anchor to end");
      await waitsOut(alice, alice, held);
      assert.equal(alice.store.id, id);
    });
    await Promise.all(trials);
  });

  test("a batch that fails midway changes nothing, and blocks nobody for long though its sender is silent", async (t) => {
    const backend = await mysql(t);
    const url = await backend.freshUrl();
    const link = await throughProxy(t, backend, url);
    const [alice, bob] = await Promise.all([Party.on(t, link.url), Party.on(t, url)]);
    const entry = await alice.append("a");
    const fails = () =>
      assert.rejects(
        alice.anchor.commit([
          { kind: "remove", entry },
          { kind: "append", names: ["b", "b"], id: "x", data: "" },
        ]),
      );
    // Were the second to run on the same connection, it would commit the half that went before it.
    await Promise.all([fails(), assert.rejects(alice.anchor.commit([]))]);

    link.proxy.filter = (chunk) => {
      if (chunk.includes("Duplicate entry")) link.proxy.silence();
      return chunk;
    };
    await fails();
    await retried(() => bob.append("c"));
    assert.deepEqual(await bob.places("a"), [entry.place]);
  });
});
