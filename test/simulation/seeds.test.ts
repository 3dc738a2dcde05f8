import assert from "node:assert/strict";
import { test } from "node:test";
import { BUGS, plant } from "./bugs.js";
import { simulate } from "./simulate.js";
import { Violation } from "./world.js";

const SEEDS = 300;
const SEARCH_SEEDS = 5000;

test(`every promise holds in ${SEEDS} runs under faults`, async () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { world, failure } = await simulate(seed);
    assert.equal(failure, undefined, `${failure?.stack}\nreplay it with: make simulate SEED=${seed}`);
    for (const what of Object.keys(world.counts)) seen.add(what);
  }
  const kinds = ["exclusive", "shared", "semaphore"].map((mode) => `grants: ${mode}`);
  for (const what of [...kinds, "grants on several names", "grants with min_hold", "moves", "anchors expired"])
    assert.ok(seen.has(what), `the runs had no ${what}`);
});

test("a seed replays its run exactly", async () => {
  const trace = async (seed: number) => {
    const lines: string[] = [];
    return { steps: (await simulate(seed, (line) => lines.push(line))).world.steps, lines };
  };
  for (let seed = 1; seed <= 5; seed++) {
    const first = await trace(seed);
    assert.notDeepEqual(await trace(seed + 1), first);
    assert.deepEqual(await trace(seed), first);
    assert.equal((await simulate(seed)).world.steps, first.steps, "a trace must not change the run");
  }
});

for (const [name, bug] of Object.entries(BUGS)) {
  test(`the checkers catch ${name}`, async (t) => {
    t.after(plant(bug));
    for (let seed = 1; seed <= SEARCH_SEEDS; seed++) {
      const { failure } = await simulate(seed);
      if (failure instanceof Violation && bug.breaks.test(failure.promise))
        return t.diagnostic(`seed ${seed}, ${failure.message}`);
    }
    assert.fail(`it went unnoticed in ${SEARCH_SEEDS} runs`);
  });
}
