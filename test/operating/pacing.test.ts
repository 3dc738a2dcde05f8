import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Turns } from "../../src/server/grpc/turns.js";
import { Lane } from "../../src/server/queries/lane.js";
import { SharedReads } from "../../src/server/queries/shared-reads.js";

test("questions about one name share a read, but never one that began before them", async () => {
  const reads = [];
  const shared = new SharedReads(() => new Promise((resolve, reject) => reads.push({ resolve, reject })));
  const [first, second, third] = [shared.get("a"), shared.get("a"), shared.get("a")];
  assert.equal(reads.length, 1);
  reads[0].reject(new Error("no answer"));
  await assert.rejects(first);
  await nextTurn();
  const fourth = shared.get("a");
  reads[1].resolve("older");
  assert.deepEqual([await second, await third], ["older", "older"]);
  await nextTurn();
  reads[2].resolve("newer");
  assert.equal(await fourth, "newer");
});

test("a caller's query doesn't wait for all of another's", async () => {
  const [lane, order] = [new Lane(1), []];
  await Promise.all([..."aaaab"].map((caller) => lane.run(caller, async () => order.push(caller))));
  assert.equal(order.join(""), "abaaa");
});

test("floods go round, a modest request passes them, and the event loop turns between steps", async () => {
  const [turns, order] = [new Turns(), []];
  const send = (stream: string, bytes: number, steps: number) =>
    turns.defer(bytes, () => {
      order.push(stream);
      // Longer than a turn.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
      if (steps > 1) send(stream, bytes, steps - 1);
    });
  for (const flood of ["a", "b", "c"]) send(flood, 16_000, 2);
  send("modest", 1000, 1);
  assert.equal(turns.hasTime, false);
  for (let i = 0; i < 7; i++) await nextTurn().then(() => order.push(" "));
  assert.equal(order.join(""), "modest a b c a b c ");
});
