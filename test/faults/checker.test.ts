import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "./checker.js";

/** The facts of one claim on "x" that is granted at `from` and trusted until `until`. */
function hold(claim, from, until, fence, { ask = {}, asked = from - 1, resumable = false, more = [] } = {}) {
  return [
    { kind: "asked", at: asked, claim, worker: claim, resumable, ask: { names: ["x"], ...ask } },
    { kind: "granted", at: from, claim, fence: String(fence) },
    { kind: "trusts", at: from, claim, until },
    ...more.map((fact) => ({ claim, ...fact })),
  ];
}

const permits = (permits) => ({ ask: { limit: 3, permits } });
const shared = { ask: { shared: true } };
const cut = { kind: "cut", at: 15, worker: "a" };

const WRONG = {
  "two holders": [/held together/, hold("a", 10, 30, 1), hold("b", 20, 40, 2)],
  "a writer beside a reader": [/held together/, hold("a", 10, 30, 1, shared), hold("b", 20, 40, 2)],
  "too many permits": [/held together/, hold("a", 10, 30, 1, permits(2)), hold("b", 20, 40, 2, permits(2))],
  "a grant within min_hold": [/held together/, hold("a", 10, 12, 1, { ask: { minHoldMs: 50 } }), hold("b", 20, 40, 2)],
  "a resumable holder replaced at a cut": [
    /held together/,
    hold("a", 10, 30, 1, { resumable: true }),
    cut,
    hold("b", 20, 40, 2),
  ],
  "a fence that goes back": [/fence of b/, hold("a", 10, 15, 2), hold("b", 20, 40, 1)],
  "a claim that passes a waiter": [
    /b passed a/,
    hold("a", 50, 60, 2, { asked: 1, more: [{ kind: "queued", at: 2 }] }),
    hold("b", 20, 40, 1),
  ],
  "a lost update": [/overwrote/, ["a", "b"].map((claim) => ({ kind: "wrote", at: 1, claim, name: "x", value: 1 }))],
  "a live holder fenced off": [/still held/, hold("a", 10, 30, 1, { more: [{ kind: "fenced", at: 20, name: "x" }] })],
};

const RIGHT = {
  "a release before the deadline": [
    hold("a", 10, 30, 1, { more: [{ kind: "releasing", at: 15 }] }),
    hold("b", 20, 40, 2),
  ],
  "readers together": [hold("a", 10, 30, 2, shared), hold("b", 20, 40, 1, shared)],
  "permits that fit": [hold("a", 10, 30, 1, permits(2)), hold("b", 20, 40, 2, permits(1))],
  "a dropped stream": [hold("a", 10, 30, 1), cut, hold("b", 20, 40, 2)],
  "a forced revoke": [hold("a", 10, 30, 1), { kind: "forced", at: 15, fence: "1" }, hold("b", 20, 40, 2)],
};

for (const [name, [violation, ...facts]] of Object.entries(WRONG)) {
  test(`the history checker catches ${name}`, () => assert.match(check(facts.flat()).join(), violation));
}

for (const [name, facts] of Object.entries(RIGHT)) {
  test(`the history checker accepts ${name}`, () => assert.deepEqual(check(facts.flat()), []));
}
