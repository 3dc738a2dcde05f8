import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { locksService } from "../../clients/typescript/src/protocol/service.js";
import { Outbox } from "../../src/core/outbox.js";
import { Intake } from "../../src/server/grpc/intake.js";
import { sessionInterceptor } from "../../src/server/grpc/session-call.js";
import { Turns } from "../../src/server/grpc/turns.js";
import { DEFAULT_SERVER_LIMITS as limits } from "../../src/server/limits.js";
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

test("a burst of small tasks keeps its order, goes before a flood, and gets half of a slow loop", async (t) => {
  let nowMs = 0;
  t.mock.method(performance, "now", () => nowMs);
  const [turns, order] = [new Turns(), []];
  const slow = (name: string) => () => {
    order.push(name);
    nowMs += 10;
  };
  turns.pace(slow("1"));
  turns.defer(16_000, slow("flood"));
  for (const name of "234567") turns.pace(slow(name));
  assert.deepEqual(order, ["1"]);
  for (const elsewhereMs of [0, 50, 0]) {
    await nextTurn();
    order.push("|");
    nowMs += elsewhereMs;
  }
  assert.equal(order.join(" "), "1 2 flood | 3 | 4 5 6 |");
});

test("on a busy loop a stream's light requests don't take a turn each, and nothing overtakes them", async (t) => {
  let nowMs = 0;
  t.mock.method(performance, "now", () => nowMs);
  const [turns, order] = [new Turns(), []];
  const note = (what: string) => () => void order.push(what);
  const requests = [Buffer.alloc(0), Buffer.alloc(0), Buffer.alloc(2000, 0xff)];
  const intake = intakeOf(requests, turns, { receive: note("light"), fail: note("heavy"), finish: note("end") });
  for (let i = 0; i < 3; i++) turns.pace(() => (nowMs += 10));
  intake.read();
  for (let i = 0; i < 4; i++) await nextTurn().then(note("|"));
  assert.equal(order.join(" "), "| | light light heavy end | |");
});

test("any number of requests that are ready at once are received", (t) => {
  t.mock.method(performance, "now", () => 0);
  const receiver = { receive() {}, fail: assert.fail, finish: t.mock.fn() };
  const intake = intakeOf(Array(20_000).fill(Buffer.alloc(0)), new Turns(), receiver);
  intake.read();
  assert.deepEqual([intake.received, receiver.finish.mock.callCount()], [20_000, 1]);
});

test("a turn's first event goes out at once, and those that come during its write share one response", async () => {
  let outbox, listener, written;
  const responses = [];
  const gate = { identify: () => ({}), awaitRequest: () => () => {} };
  const coordinator = { open: (peer) => void (outbox = new Outbox(peer)) };
  const call = {
    start: (given) => (listener = given),
    startRead() {},
    sendMessage(bytes, done) {
      responses.push(locksService.Session.responseDeserialize(bytes).events.length);
      written = done;
    },
  };
  const host = { coordinator, gate, limits, turns: new Turns(), unread: { bytes: 0 } };
  sessionInterceptor(host)(locksService.Session, call).start();
  listener.onReceiveMetadata();
  listener.onReceiveMessage(Buffer.alloc(0));
  for (let claimId = 0; claimId < 5; claimId++) {
    outbox.emit({ kind: "released", claimId });
    await new Promise(process.nextTick);
    assert.deepEqual(responses, [1]);
  }
  await nextTurn();
  written();
  assert.deepEqual(responses, [1, 4]);
});

/** On a call that has these requests ready, and then a half-close. */
function intakeOf(requests: Buffer[], turns: Turns, receiver) {
  const startRead = () => (requests.length > 0 ? intake.take(requests.shift()) : intake.end());
  const intake = new Intake({ startRead }, turns, 0, receiver);
  return intake;
}
