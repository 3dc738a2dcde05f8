import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Child } from "../support/child.js";
import { ROOT } from "../support/scratch.js";
import { finished } from "./rig.js";

describe("the demo", { concurrency: 2 }, () => {
  for (const settings of [[], ["STORE=zookeeper"]]) {
    test(`make demo ${settings} tells its story and gets the stock right`, async () => {
      // Other tests are running from dist/, so it isn't built again.
      const args = ["--assume-old=build", "demo", ...settings];
      const { exit, stdout, stderr } = await finished(new Child("make", args, { cwd: ROOT, env: { MAKEFLAGS: "" } }));
      assert.equal(exit, 0, stdout + stderr);
      assert.match(stdout, settings.length ? /2 coordinators, zookeeper store/ : /embedded store/);
      assert.match(stdout, /KILLED.*PAUSED.*REFUSES.*The stock is 35, which is right/s);
    });
  }

  test("it fails when the shop ignores fences", async () => {
    const args = ["--import", "tsx", "clients/typescript/examples/orders/demo.ts", "embedded", "--ignore-fences"];
    const { exit, stdout } = await finished(new Child(process.execPath, args, { cwd: ROOT }));
    assert.match(stdout, /which is WRONG/);
    assert.equal(exit, 1);
  });
});
