import assert from "node:assert/strict";
import { test } from "node:test";
import { ChurnMap } from "../../clients/typescript/src/protocol/churn-map.js";

test("a churn map keeps its entries and their order while many others come and go", () => {
  const [map, model] = [new ChurnMap<number, string>(), new Map<number, string>()];
  for (let key = 0; key < 5000; key++) {
    for (const each of [map, model]) {
      each.set(key, `value ${key}`);
      if (key % 100 !== 0) each.delete(key - 3);
    }
    assert.equal(map.get(key - 3), model.get(key - 3));
  }
  assert.deepEqual([map.size, map.keys(), map.values()], [model.size, [...model.keys()], [...model.values()]]);
});
