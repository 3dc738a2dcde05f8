import { after, describe, test } from "node:test";
import { startZooKeeper } from "../../support/zookeeper.js";
import { batches } from "./cases/batches.js";
import { connections } from "./cases/connections.js";
import { peers } from "./cases/peers.js";
import { restarts } from "./cases/restarts.js";
import { runs } from "./cases/runs.js";
import { tree } from "./cases/tree.js";
import { Site, type Cases } from "./rig.js";

const backend = await startZooKeeper({ jvmFlags: ["-Dzookeeper.enforceQuota=true"] });
after(() => backend.stop());

function group(title: string, concurrency: number, cases: Cases) {
  describe(title, { concurrency }, () => {
    for (const [name, run] of Object.entries(cases)) {
      test(name, { timeout: 180_000 }, async (t) => run(new Site(t, backend, await backend.freshUrl())));
    }
  });
}

group("batches", 1, batches);
group("runs", 2, runs);
group("connections, the tree and other libraries", 12, { ...connections, ...tree, ...peers });
group("restarts", 1, restarts);
