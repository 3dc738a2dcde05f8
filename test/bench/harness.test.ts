import assert from "node:assert/strict";
import { test } from "node:test";
import { startCoordinator } from "../support/coordinator.js";
import { drive, DRIVERS, Worker } from "./driver.js";
import { runWorkload } from "./drivers/typescript/workload.js";
import { ROWS } from "./rows.js";
import { EXCLUSION_CHECK } from "./series.js";
import { drift, latencies, spread } from "./statistics.js";
import { behind, fillIn, tables } from "./tables.js";
import { runTrial } from "./trial.js";
import { judge } from "./verdict.js";

const REQUEST = { ...EXCLUSION_CHECK, library: "tenure", targets: [], connections: 2, kind: "mutex", prefix: "n" };
const row = (id) => ROWS.find((each) => each.id === id);
const roundsOf = (field, byLabel) =>
  Object.fromEntries(
    Object.entries(byLabel).map(([label, values]) => [label, values.map((value) => ({ [field]: value }))]),
  );

test("medians and percentiles order numbers as numbers", () => {
  assert.deepEqual(spread([100, 9, 20]), { median: 20, min: 9, max: 100 });
  assert.equal(spread([1, 10, 2, 4]).median, 3);
  const descending = Array.from({ length: 200 }, (_, index) => 200 - index);
  assert.deepEqual(latencies(descending), { p50Ms: 100, p99Ms: 198, maxMs: 200 });
  assert.deepEqual(drift([0, 0, 5, 7, 9, 9, 20, 40]), { early: 6, late: 30 });
  assert.throws(() => latencies([]), /nothing was measured/);
});

test("a row is judged against its better peer, and a miss reaches the docs", () => {
  const rounds = roundsOf("perSecond", { Tenure: [350, 390, 9000], Curator: [50, 50, 50], etcd: [1, 100, 110] });
  assert.deepEqual(judge(row("many-names"), rounds), { value: 3.9, rival: "etcd", standing: "missed" });
  assert.equal(judge(row("new-names"), rounds).standing, "goal missed");
  const waits = roundsOf("p99Ms", { Tenure: [5], Curator: [10], etcd: [40] });
  assert.deepEqual(judge(row("fixed-rate"), waits), { value: 0.5, rival: "Curator", standing: "met" });
  assert.equal(judge(row("handoff"), roundsOf("maxMs", { Tenure: [5, 5, 101] })).standing, "missed");

  const results = {
    "many-names": { rounds, setup: { hardware: "a box", versions: "v1", timing: { rounds: 3, seconds: 1 } } },
  };
  const page = fillIn("before <!-- results -->stale<!-- /results --> after", { results: tables(results) });
  assert.match(page, /^before [^]*390 \(350–9,000\).*3\.9× etcd.*MISSED[^]*not measured[^]* after$/);
  assert.equal(behind(results), "- `many-names`: misses its target.");
});

test("rounds are interleaved, and a contender that fails drops out alone", async () => {
  const turns = [];
  const series = (label) => ({
    label,
    warmUp: async () => turns.push(label.toUpperCase()),
    measure: async () => (turns.push(label) && label === "x" ? Promise.reject(new Error("broken")) : {}),
  });
  const rows = [{ subject: series("a"), against: [series("x"), series("b")], beside: [series("a")] }];
  const outcomes = await runTrial(rows, {}, { rounds: 3 });
  assert.equal(turns.join(""), "AXBaxbbaab");
  assert.deepEqual([outcomes.get("a").length, outcomes.get("x").message], [3, "broken"]);
});

test("at a fixed rate, a stall counts against every cycle that was due during it", async () => {
  let stall = new Promise((resolve) => setTimeout(resolve, 300));
  const connection = { lock: () => ({ acquire: () => stall, release: async () => (stall = undefined) }) };
  const answer = await runWorkload({ ...REQUEST, connections: 1, tasks: 1, holdMs: 0, rate: 100, seconds: 0.095 }, [
    connection,
  ]);
  assert.deepEqual([answer.cycles, answer.allCycles], [0, 10]);
  assert.ok(answer.p50Ms > 100, `the median wait was ${answer.p50Ms} ms`);
});

test("the TypeScript driver runs each kind of lock, and notices one that doesn't exclude", async (t) => {
  // Two embedded stores know nothing of each other, so both grant the same name.
  const coordinators = await Promise.all([startCoordinator(), startCoordinator()]);
  const [sound, split] = [new Worker(DRIVERS.typescript), new Worker(DRIVERS.typescript)];
  t.after(() => Promise.all([...coordinators, sound, split].map((each) => each.stop())));
  const targets = coordinators.map(({ address }) => address);
  for (const kind of ["mutex", "readwrite", "semaphore", "multi"]) {
    const request = { ...REQUEST, kind, names: kind === "multi" ? 4 : 1, holdMs: 20 };
    const answer = await drive(sound, { ...request, targets: targets.slice(0, 1) });
    assert.ok(answer.allCycles >= request.tasks && answer.p50Ms <= answer.maxMs, JSON.stringify(answer));
    await assert.rejects(drive(split, { ...request, targets }), /failed to exclude/, kind);
  }
});
