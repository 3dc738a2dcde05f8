import assert from "node:assert/strict";
import { test } from "node:test";
import { Batcher } from "../../src/stores/batcher.js";

/** A batcher on a clock that is turned by hand, over an anchor that records batches and answers when told to. */
function rig(inFlightElsewhere = 0) {
  const [soon, timers, batches, answers] = [[], new Set(), [], []];
  const clock = {
    now: () => 0,
    soon: (run) => soon.push(run),
    after: (_ms, run) => (timers.add(run), { cancel: () => timers.delete(run) }),
  };
  const limits = { batchOperations: 3, batchBytes: Infinity, batchesInFlight: 1, fullBatchesInFlight: 3 };
  const commit = (operations) => {
    batches.push(operations.map(({ entry, names }) => entry?.name ?? names[0]).join(""));
    return new Promise((resolve) => answers.push(() => resolve(operations.map(() => ({ kind: "done" })))));
  };
  const batcher = new Batcher(
    { limits, weigh: () => 1 },
    { commit },
    { clock },
    () => batcher.batchesInFlight + inFlightElsewhere,
  );
  const turn = () => soon.splice(0).forEach((run) => run());
  return {
    batcher,
    batches,
    timers,
    submit(names, canLinger = false) {
      for (const name of names)
        batcher.submit({ operation: { kind: "remove", entry: { name } }, done() {}, need: { canLinger } });
      turn();
    },
    append(names) {
      for (const name of names) batcher.submit({ operation: { kind: "append", names: [name], data: "" }, done() {} });
      turn();
    },
    async answer() {
      await answers.shift()();
      turn();
    },
    elapse() {
      for (const run of timers) run();
      turn();
    },
  };
}

test("operations that can linger share one timer, and go when it ends", () => {
  const { batches, timers, submit, elapse } = rig();
  submit("a", true);
  submit("b", true);
  assert.deepEqual([batches, timers.size], [[], 1]);
  elapse();
  assert.deepEqual([batches, timers.size], [["ab"], 0]);
});

test("an operation that can't linger goes at once, and takes those that were lingering", () => {
  const { batches, timers, submit } = rig();
  submit("a", true);
  submit("b");
  assert.deepEqual([batches, timers.size], [["ab"], 0]);
});

test("an operation whose time to linger ends behind a batch in flight follows that batch", async () => {
  const { batches, submit, elapse, answer } = rig();
  submit("a");
  submit("b", true);
  elapse();
  assert.deepEqual(batches, ["a"]);
  await answer();
  assert.deepEqual(batches, ["a", "b"]);
});

test("only full batches go beyond the usual number in flight, up to their own limit", async () => {
  const { batches, submit, answer } = rig();
  submit("a");
  submit("bc");
  assert.deepEqual(batches, ["a"]);
  submit("defghijk");
  assert.deepEqual(batches, ["a", "bcd", "efg"]);
  await answer();
  await answer();
  assert.deepEqual(batches, ["a", "bcd", "efg", "hij"]);
  await answer();
  await answer();
  assert.deepEqual(batches, ["a", "bcd", "efg", "hij", "k"]);
});

test("new claims share the limit on full batches with other anchors, and releases don't", () => {
  const { batches, append, submit } = rig(1);
  append("abcdefghi");
  assert.deepEqual(batches, ["abc", "def"]);
  submit("xyz");
  assert.deepEqual(batches, ["abc", "def", "xyz"]);
});

test("a full batch doesn't wait for the end of the turn, and what is left over does", async () => {
  const { batcher, batches, submit } = rig();
  for (const name of "abcd") batcher.submit({ operation: { kind: "remove", entry: { name } }, done() {} });
  assert.deepEqual(batches, []);
  await undefined;
  assert.deepEqual(batches, ["abc"]);
  submit("ef");
  assert.deepEqual(batches, ["abc", "def"]);
});

test("the next batch leaves before the last one's results are handed out", async () => {
  const { batcher, batches, submit, answer } = rig();
  let sentByThen;
  batcher.submit({ operation: { kind: "remove", entry: { name: "a" } }, done: () => (sentByThen = [...batches]) });
  submit("");
  submit("b");
  await answer();
  assert.deepEqual(sentByThen, ["a", "b"]);
});
