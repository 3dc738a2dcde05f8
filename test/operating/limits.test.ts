import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { after, before, describe, test } from "node:test";
import { status } from "@grpc/grpc-js";
import { bareService } from "../support/bare-session.js";
import { startCoordinator } from "../support/coordinator.js";
import { ALL_RIGHTS, makeKeys } from "../support/tls.js";
import { eventually } from "../support/waiting.js";
import { acquires, startRig, type Rig } from "./rig.js";

const CAPPED = { timeout: 60_000 };
const nodeArgs = ["--max-old-space-size=128"];
const open = { ttlMs: 300_000 };
const flags = (limits) => Object.entries(limits).flatMap(([name, value]) => [`--${name}`, String(value)]);
const reasonOf = async (session, kind: string, claimId?: number) =>
  (await session.take(kind, claimId)).reason.replace("REASON_", "");

describe("the protocol's limits", CAPPED, () => {
  let rig: Rig;
  before(async () => (rig = await startRig({ nodeArgs })));
  after(() => rig.stop());

  test("an open that comes in pieces is merged, in a small request and in a large one", async () => {
    const encode = bareService.Session.requestSerialize;
    const pieces = [encode({ open: { ttlMs: 2000 } }), encode({ open: { owner: "me" } })];
    for (const count of [1, 2000]) {
      const request = Buffer.concat([...pieces, encode({ commands: acquires(`pieces-${count}-`, count) })]);
      assert.equal((await rig.bare().write(request).take("opened")).ttlMs, 2000);
    }
    const endless = Buffer.concat(Array(10_000).fill(pieces[0]));
    assert.equal(await reasonOf(rig.bare().write(endless), "closed"), "INVALID_ARGUMENT");
  });

  test("an owner and a reason that aren't strings arrive as text", async () => {
    const session = await rig.connect({ owner: 4242 });
    const lock = await session.acquire("untyped");
    const [holder] = await session.revoke("untyped", { why: new Error("stuck"), who: 7 });
    await eventually(() => lock.signal.aborted, "the revoke");
    assert.equal(holder.owner, "4242");
    assert.match(lock.signal.reason.message, /7.*Error: stuck/);
  });

  test("a name, a value and a claim's names are taken at their limit and refused past it", async () => {
    const names = (count: number) => Array.from({ length: count }, (_, i) => `n${i}`);
    const cases = [
      [{ names: ["é".repeat(256)] }, { names: ["é".repeat(256) + "x"] }, "INVALID_NAME"],
      [{ names: names(32) }, { names: names(33) }, "INVALID_NAME"],
      [{ names: ["v"], value: "é".repeat(512) }, { names: ["w"], value: "é".repeat(512) + "x" }, "INVALID_ARGUMENT"],
    ];
    for (const [most, over, reason] of cases) {
      const session = rig.bare().send({ acquire: { claimId: 1, ...over } }, { acquire: { claimId: 2, ...most } });
      assert.equal(await reasonOf(session, "rejected", 1), reason);
      await session.take("granted", 2);
    }
  });

  test("a request over 1 MiB has its acquires refused and its releases carried out, and counts as one", async () => {
    const session = rig.bare().write({ open, commands: acquires("kept", 2) });
    await session.take("granted", 1);
    const giant = { acquire: { claimId: 2, names: ["giant"], value: "x".repeat(2 << 20) } };
    session.send(giant, { release: { claimId: 0 } }, ...acquires("small", 1, {}, 3));
    assert.equal(await reasonOf(session, "rejected", 2), "MESSAGE_TOO_LARGE");
    assert.equal(await reasonOf(session, "rejected", 3), "MESSAGE_TOO_LARGE");
    await session.take("released", 0);
    assert.equal(session.responses.at(-1).received, "2");
    assert.equal((await rig.call("Inspect", { name: "kept1" })).response.holderCount, 1);
  });

  test("a request over 16 MiB ends its stream, and a query over 1 MiB is refused", async () => {
    const session = rig.bare().write(Buffer.alloc((16 << 20) + 1));
    assert.equal((await session.status).code, status.RESOURCE_EXHAUSTED);
    assert.equal((await rig.call("Inspect", { name: "x".repeat(2 << 20) })).reason, "MESSAGE_TOO_LARGE");
  });

  test("a large request is carried out whole and in order, with its open and its resume", async () => {
    const commands = acquires("large/", 3000);
    const first = rig.bare().write({ open: { ...open, owner: "first" }, commands });
    await first.take("granted", 2999);
    const { token, ttlMs } = await first.take("opened");
    assert.equal(ttlMs, open.ttlMs);
    const claims = first.events.map(({ claimId, fence }) => ({
      ...commands[claimId],
      state: "CLAIM_STATE_HELD",
      fence,
    }));
    assert.equal(claims.length, 2999);

    const resume = { token, epoch: 1, claims };
    const second = rig
      .bare()
      .write({ open: { ...open, owner: "second" }, resume, commands: [{ release: { claimId: 0 } }] });
    await second.take("resumed");
    await second.take("released", 0);
    assert.deepEqual(
      second.events.map(({ kind }) => kind),
      ["opened"],
    );
    assert.equal((await rig.call("Inspect", { name: "large/2998" })).response.holders[0].owner, "second");
  });

  test("bytes that aren't a request end their stream with a reason", async () => {
    for (const size of [10, 100_000])
      assert.equal(await reasonOf(rig.bare().write(Buffer.alloc(size, 0xff)), "closed"), "INVALID_ARGUMENT");
  });
});

describe("the limits that have flags", CAPPED, () => {
  const keys = makeKeys({ claims: ALL_RIGHTS, other: ALL_RIGHTS, waiters: ALL_RIGHTS, queries: ALL_RIGHTS });
  const { secrets } = keys;
  const limits = {
    "max-session-claims": 4,
    "max-key-claims": 6,
    "max-waiters": 2,
    "max-watchers": 2,
    "max-queries": 3,
  };
  let rig: Rig;
  before(async () => (rig = await startRig({ nodeArgs, args: [...keys.args, ...flags(limits)] })));
  after(() => rig.stop());

  test("claims of a session and of a key", async () => {
    const first = rig.bare(secrets.claims).write({ open, commands: acquires("a", 5) });
    assert.match((await first.take("rejected", 4)).message, /--max-session-claims/);
    const second = rig.bare(secrets.claims).write({ open, commands: acquires("b", 3) });
    const { reason, message } = await second.take("rejected", 2);
    assert.deepEqual([reason, /--max-key-claims/.test(message)], ["REASON_TOO_MANY_CLAIMS", true]);
    await rig
      .bare(secrets.other)
      .send(...acquires("c", 1))
      .take("granted");
    await first.send({ release: { claimId: 0 } }).take("released");
    await second.send(...acquires("b", 1, {}, 3)).take("granted", 3);
  });

  test("waiters on a name", async () => {
    const session = rig.bare(secrets.waiters).write({ open, commands: acquires("", 4, { names: ["hot"] }) });
    assert.equal(await reasonOf(session, "rejected", 3), "QUEUE_FULL");
    await session.take("queued", 2);
  });

  test("watchers", async () => {
    const watch = () => rig.open("Watch", { name: "watched" }, secrets.other);
    const watches = [watch(), watch()];
    await eventually(() => watches.every(({ responses }) => responses.length > 0), "two watches");
    assert.equal((await watch().ended).reason, "OVERLOADED");
    watches[0].call.cancel();
    await eventually(async () => (await rig.metric("tenure_watchers", secrets.other)) === 1, "a watch to end");
    const { responses } = watch();
    await eventually(() => responses.length > 0, "room for a watch");
  });

  test("unanswered queries, for each key", async () => {
    // A check of a fence that may be next waits a moment for the handoff, so these overlap.
    await rig
      .bare(secrets.queries)
      .write({ open, commands: acquires("", 2, { names: ["asked"] }) })
      .take("queued");
    const check = (key: string) => rig.call("Check", { name: "asked", fence: 2 ** 50 }, key);
    const greedy = Promise.all(Array.from({ length: 100 }, () => check(secrets.queries)));
    assert.equal((await check(secrets.other)).code, status.OK);
    assert.deepEqual(new Set((await greedy).map(({ reason }) => reason)), new Set([undefined, "OVERLOADED"]));
    assert.equal((await check(secrets.queries)).code, status.OK);
  });
});

test("sessions, and calls that never send", CAPPED, async (t) => {
  const rig = await startRig({ nodeArgs, args: flags({ "max-sessions": 2, "open-timeout": "2s" }) });
  t.after(() => rig.stop());
  const sessions = [rig.bare().write({ open }), rig.bare().write({ open })];
  for (const session of sessions) await session.take("opened");
  assert.equal(await reasonOf(rig.bare().write(), "closed"), "OVERLOADED");
  for (const { reason, details } of await Promise.all(
    ["Session", "Watch", "List"].map((method) => rig.call(method, undefined)),
  ))
    assert.deepEqual([reason, details], ["LEASE_EXPIRED", "no request came on the call within 2000 ms"]);
  await sessions[0].send(...acquires("alive", 1)).take("granted");
});

test("connections", CAPPED, async (t) => {
  const coordinator = await startCoordinator({ nodeArgs, args: flags({ "max-connections": 2 }) });
  t.after(() => coordinator.stop());
  const dial = () => connect(coordinator.port, "127.0.0.1").on("error", () => {});
  for (const socket of [dial(), dial()]) await once(socket, "data");
  assert.deepEqual(await dial().toArray(), []);
  await coordinator.child.prints(/raise --max-connections/);
});

for (const [flag, limit, unit] of [
  ["max-unread-bytes", 200_000, "bytes"],
  ["max-unread-events", 3000, "events"],
]) {
  test(`a client that leaves too many ${unit} unread is dismissed, and hears why if it reads`, CAPPED, async (t) => {
    const rig = await startRig({ nodeArgs, args: flags({ [flag]: limit }) });
    t.after(() => rig.stop());
    const session = rig.bare().write({ open, commands: acquires("deaf", 1) });
    await session.take("granted");
    session.call.pause();
    await eventually(() => {
      session.send(...Array(500).fill({}));
      return rig.metric('tenure_losses_total{reason="SLOW_READER"}');
    }, "the dismissal");
    assert.equal((await rig.call("Inspect", { name: "deaf0" })).response.holderCount, 1, "kept until its lease ends");
    session.call.resume();
    assert.equal(await reasonOf(session, "lost", 0), "SLOW_READER");
    assert.match((await session.status).details, new RegExp(`${limit} ${unit}`));
  });
}
