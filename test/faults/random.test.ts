import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { SHORT, trial } from "./trial.js";

describe("a short run under random faults", { concurrency: 2 }, () => {
  for (const store of ["zookeeper", "redis", "mysql"] as const) {
    test(`breaks no promise on ${store}`, async () => {
      const { violations, faults } = await trial(store, SHORT, (nemesis) => nemesis.run(12_000, 1000));
      assert.deepEqual(violations, []);
      assert.ok(faults.size >= 4);
    });
  }
});
