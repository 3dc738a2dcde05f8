import assert from "node:assert/strict";
import { test } from "node:test";
import { formatData, formatId, parseData, parseId, pinId, retryId, sessionKey } from "../../src/core/entry-format.js";

test("stored ids and data keep their meaning", () => {
  const semaphore = { kind: "semaphore", permits: 2, limit: 40 };
  assert.equal(sessionKey(Buffer.from("token")), "1t3x5v4lno134maoocz");
  assert.equal(pinId(formatId("k", 36, 1, semaphore), 30_000), "k.10.1.2_14.mn5c");
  assert.deepEqual(parseId("k.10.1.2_14.mn5c"), {
    session: "k",
    claimId: 36,
    epoch: 1,
    mode: semaphore,
    minHoldMs: 30_000,
  });
  assert.deepEqual([parseId("k.1.0.s").mode.kind, parseId(retryId("k.1.0.x", 2)).mode.kind], ["shared", "exclusive"]);
  const data = { owner: "me", coordinator: "host:1", queuedAtMs: 5, value: "v", names: ["a", "b"] };
  assert.equal(formatData(data), '{"o":"me","c":"host:1","t":5,"v":"v","n":["a","b"]}');
  assert.deepEqual(parseData("k.1.0.x", formatData(data)), data);
});

test("the longest id fits the store contract", () => {
  const mode = { kind: "semaphore", permits: 1e6, limit: 1e6 };
  const id = pinId(formatId((2n ** 96n - 1n).toString(36), Number.MAX_SAFE_INTEGER, 2 ** 32 - 1, mode), 7 * 86_400_000);
  assert.match(id, /^[\w.]{1,64}$/);
  assert.equal(parseId(id).claimId, Number.MAX_SAFE_INTEGER);
});

test("an entry that isn't ours has no id, and its data is shown as its owner", () => {
  assert.equal(parseId("!_c_7f3a-lock-"), undefined);
  assert.equal(parseData("!_c_7f3a-lock-", '{"o":"forged"}').owner, '{"o":"forged"}');
  assert.equal(parseData("k.1.0.x", "edited by hand").owner, "edited by hand");
});
