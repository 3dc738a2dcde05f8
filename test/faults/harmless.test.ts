import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULTS, endings, progress, trial } from "./trial.js";

/** What the workload asks for by itself. A try or a timed wait may also give up while the store is away. */
const ASKED_FOR = ["failed BUSY", "failed CANCELLED", "lost HOLD_LIMIT"];

function assertHarmless({ violations, history }, also = []) {
  assert.deepEqual(violations, []);
  assert.deepEqual(
    Object.keys(endings(history)).filter((ending) => ![...ASKED_FOR, ...also].includes(ending)),
    [],
  );
}

test("under load, a rolling restart of three coordinators and a crash of the ZooKeeper leader lose no lock", async () => {
  const verdict = await trial("zookeeper", DEFAULTS, async (nemesis, cluster) => {
    for (const node of cluster.nodes) {
      await progress(cluster);
      await nemesis.restart(node, "SIGTERM");
    }
    await progress(cluster);
    await (await cluster.store.leader()).kill();
  });
  assertHarmless(verdict, ["failed STORE_UNAVAILABLE"]);
});

test("under load, a restart of the only ZooKeeper server loses no lock", async () => {
  const verdict = await trial("one-zookeeper", DEFAULTS, async (_, cluster) => {
    await progress(cluster);
    await cluster.store.kill();
    await sleep(300);
    await cluster.store.start();
  });
  assertHarmless(verdict, ["failed STORE_UNAVAILABLE"]);
});
