import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { connect } from "../../../clients/typescript/src/index.js";
import { startCoordinator } from "../../support/coordinator.js";
import { Proxy } from "../../support/proxy.js";
import { scratchDir } from "../../support/scratch.js";
import { eventually } from "../../support/waiting.js";

async function start(t, options = {}) {
  const coordinator = await startCoordinator(options);
  const session = await connect(coordinator.address, { connectTimeoutMs: 30_000 });
  t.after(() => Promise.all([session.close(), coordinator.stop()]));
  return { coordinator, session, file: join(coordinator.options.dataDir, "state.json") };
}

const waited = (coordinator) => coordinator.log.some(({ waitMs }) => waitMs > 0);

describe("the embedded store", { concurrency: 3 }, () => {
  test("after a crash it waits out a lease that may still run, and fences rise", async (t) => {
    const { coordinator, session } = await start(t, { args: ["--anchor-timeout", "4s"] });
    const link = await Proxy.to(coordinator.port);
    t.after(() => link.close());
    const held = await (await connect(link.address)).acquire("a");
    link.silence();
    await coordinator.stop();
    await coordinator.start();
    const next = await session.acquire("a");
    assert.equal(held.remainingMs(), 0);
    assert.ok(waited(coordinator) && next.fence > held.fence);
  });

  test("a start with no lease outstanding doesn't wait, after a clean stop or an idle crash", async (t) => {
    const { coordinator, session, file } = await start(t);
    const { storeId } = session;
    let last = await session.withLock("a", ({ fence }) => fence);
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      if (signal === "SIGKILL")
        await eventually(() => JSON.parse(readFileSync(file, "utf8")).outstandingMs === 0, "idleness");
      await coordinator.stop(signal);
      await coordinator.start();
      const fence = await session.withLock("a", ({ fence }) => fence);
      assert.ok(!waited(coordinator) && fence > last && session.storeId === storeId);
      last = fence;
    }
  });

  test("min_hold outlives the coordinator", async (t) => {
    const { coordinator, session } = await start(t);
    await session.withLock("nightly", { minHoldMs: 600_000 }, () => {});
    await coordinator.stop("SIGTERM");
    await coordinator.start();
    assert.equal(await session.tryAcquire("nightly"), null);
  });

  test("one process owns a folder, even while it is paused and however long the path", async (t) => {
    const dataDir = join(scratchDir("data"), "long-".repeat(30));
    const { coordinator } = await start(t, { dataDir });
    coordinator.child.signal("SIGSTOP");
    await assert.rejects(startCoordinator({ dataDir }), /another coordinator is using/);
    await coordinator.stop();
    await start(t, { dataDir });
  });

  test("a damaged or newer state file is refused and left as it is", async () => {
    const dataDir = scratchDir("data");
    for (const [text, message] of [
      ["", /damaged.*--fence-floor/],
      ['{"format":1,"id":"x"}', /damaged/],
      ['{"format":2}', /newer/],
    ]) {
      writeFileSync(join(dataDir, "state.json"), text);
      await assert.rejects(startCoordinator({ dataDir }), message);
      assert.equal(readFileSync(join(dataDir, "state.json"), "utf8"), text);
    }
  });

  test("nothing is granted that the state file can't record", async (t) => {
    const { session, file } = await start(t);
    mkdirSync(`${file}.new`);
    await assert.rejects(session.acquire("a"), { reason: "STORE_REFUSED" });
    rmSync(`${file}.new`, { recursive: true });
    assert.ok(await session.tryAcquire("a"));
  });

  test("a state file of format 1 opens whole", async (t) => {
    const dataDir = scratchDir("data");
    copyFileSync(new URL("format-1.json", import.meta.url), join(dataDir, "state.json"));
    const { session } = await start(t, { dataDir });
    const [{ owner, fence, lingering }] = (await session.inspect("nightly")).holders;
    assert.deepEqual([owner, fence, lingering], ["cron@host:1", 9007199254740993n, true]);
    assert.equal((await session.acquire("a")).fence, 9007199254740996n);
    assert.equal(session.storeId, "0b0c6c1e-6f0e-4f55-9d0a-3c1f6f1d2a77");
  });

  test("a session refuses a coordinator on another store", async (t) => {
    const [first, second] = [await start(t), await start(t)];
    const session = await connect(` ${first.coordinator.address} , ${second.coordinator.address}\n`, {
      connectTimeoutMs: 30_000,
    });
    t.after(() => session.close());
    const isOnFirst = session.address === first.coordinator.address;
    await (isOnFirst ? first : second).coordinator.stop();
    await eventually(() => !session.address, "the break");
    await assert.rejects(session.tryAcquire("a"), { reason: "WRONG_STORE" });
  });
});
