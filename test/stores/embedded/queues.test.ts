import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { systemClock } from "../../../clients/typescript/src/protocol/clock.js";
import { Queues } from "../../../src/stores/embedded/queues.js";

const NAMES = ["a", "b", "c"];
const entry = fc.record({ name: fc.constantFrom(...NAMES), id: fc.constantFrom("x", "y"), place: fc.nat(2) });

test("entries that share a name, an id or a place come and go in any order without touching each other", async () => {
  const property = fc.property(fc.array(entry, { maxLength: 60, size: "max" }), (toggled) => {
    const queues = new Queues(systemClock);
    const model = new Map();
    for (const { name, id, place } of toggled) {
      const key = [name, id, place].join();
      const stored = model.get(key);
      assert.equal(queues.find(name, { id, place }), stored);
      if (model.delete(key)) queues.remove(stored);
      else queues.add(model.set(key, { name, id, place }).get(key));

      const sorted = [...model.values()].sort((a, b) => a.place - b.place);
      for (const each of NAMES)
        assert.deepEqual(
          queues.entries(each),
          sorted.filter(({ name }) => name === each),
        );
      assert.deepEqual(new Set(queues.names()), new Set(sorted.map(({ name }) => name)));
    }
  });
  await fc.assert(property, { seed: 7420, numRuns: 300 });
});
