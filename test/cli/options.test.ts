import assert from "node:assert/strict";
import { test } from "node:test";
import { Command } from "commander";
import { durationMs, flag } from "../../src/cli/options.js";

test("durations are read as people type them", () => {
  const cases = { "0": 0, "500ms": 500, "1.1s": 1100, " 30 S\r\n": 30_000, "1m30s": 90_000, "1h 5min": 3_900_000 };
  for (const [text, ms] of Object.entries({ ...cases, ".5s": 500, "2 days": 172_800_000, "0.1ms": 1 })) {
    assert.equal(durationMs(text), ms, text);
  }
});

test("a duration that would need a guess is refused", () => {
  for (const text of ["", "30", "1m30", "1,5s", "5x", "5s 3x", "1mo", "1y", "-5s", "1e3s", "1:30", "s", "5mss"]) {
    assert.throws(() => durationMs(text), /Give each number a unit/, text);
  }
  assert.throws(() => durationMs(`${"9".repeat(400)}s`), /unit/);
});

function parse(flags: string, value: string, args: string[] = []) {
  process.env.TENURE_SOME_FLAG = value;
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  return command.addOption(flag(flags, "")).parse(args, { from: "user" }).opts().someFlag;
}

test("only a variable that says yes switches a flag on", () => {
  for (const value of ["1", "true", "YES", " on\r"]) assert.equal(parse("--some-flag", value), true);
  for (const value of ["", " ", "0", "false", "False", "no", "off\n"]) assert.ok(!parse("--some-flag", value));
  assert.throws(() => parse("--some-flag", "flase"), /Set TENURE_SOME_FLAG to 1/);
  assert.equal(parse("--some-flag", "0", ["--some-flag"]), true);
});

test("a flag beats its variable, and an empty variable is unset", () => {
  assert.equal(parse("--some-flag <x>", "0"), "0");
  assert.equal(parse("--some-flag <x>", "a", ["--some-flag", "b"]), "b");
  assert.equal(parse("--some-flag <x>", ""), undefined);
});
