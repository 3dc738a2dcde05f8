import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { freePort } from "../support/ports.js";
import { ROOT } from "../support/scratch.js";
import { aborted } from "../support/waiting.js";
import { finished, startRig } from "./rig.js";

// Fences here don't fit a double.
const { session, tenure, terminal, sh, waiters } = await startRig({ args: ["--fence-floor", String(2n ** 60n)] });
const json = async (line: string) => JSON.parse((await finished(tenure(`${line} --json`))).stdout);

describe("the commands that need no session", { concurrency: 3 }, () => {
  test("ls lists every page of a prefix, past a dead coordinator, and stops quietly for head", async () => {
    const names = Array.from({ length: 1200 }, (_, index) => `many/${1000 + index}`);
    const [first] = await Promise.all([...names, "other"].map((name) => session.acquire(name)));
    const listed = await json(`ls many/ --server "127.0.0.1:${await freePort()}, $TENURE_SERVER"`);
    assert.deepEqual(
      listed.map((lock) => lock.name),
      names,
    );
    assert.equal(listed[0].holder.fence, String(first.fence));
    const { stdout, stderr } = await finished(sh("tenure ls many/ | head -1"));
    assert.match(stdout, new RegExp(`^many/1000\t1\t0\ttester\texclusive\t${first.fence}\t.+\n$`));
    assert.equal(stderr, "");
  });

  test("inspect shows the queue, and other people's text stays inert", async () => {
    const value = "a\x1b[2J\x9b1m\u202e\r\nb";
    const lock = await session.acquire("queue", { value, limit: 3, permits: 2 });
    session.acquire("queue").catch(() => {});
    await waiters("queue", 1);
    const { stdout } = await finished(terminal("tenure inspect queue; tenure inspect queue --json"));
    const [head, holder, waiter, data] = stdout.split("\r\n");
    assert.match(head, /^STATE +OWNER +MODE +FENCE +QUEUED +HELD +COORDINATOR +VALUE +PATH$/);
    assert.match(holder, new RegExp(`^holds +tester +2 of 3 +${lock.fence} .* ago `));
    assert.equal(holder.indexOf("a\\u001b[2J\\u009b1m\\u202e\\u000d\\u000ab"), head.indexOf("VALUE"));
    assert.match(waiter, /^waits +tester +exclusive/);
    assert.match(data, /^[ -~]+$/);
    assert.equal(JSON.parse(data).holders[0].value, value);
  });

  test("watch prints each change of holder", async () => {
    const [text, data] = [tenure("watch seat"), tenure("watch seat --json")];
    await Promise.all([text.prints(/Z free\n/), data.prints(/"state":"free"/)]);
    const lock = await session.campaign("seat", "10.0.0.7:80");
    await text.prints(new RegExp(`held by "tester" \\(fence ${lock.fence}, value "10.0.0.7:80"\\)`));
    await data.prints(new RegExp(`"state":"held".*"fence":"${lock.fence}"`));
    await lock.release();
    await text.prints(/held by.*\n.* free\n/);
    assert.equal(await text.stop("SIGINT"), "SIGINT");
  });

  test("check answers with its exit code", async () => {
    const { fence } = await session.acquire("checked");
    assert.deepEqual(await finished(tenure(`check checked ${fence}`)), { exit: 0, stdout: "current\n", stderr: "" });
    const stale = await finished(tenure(`check checked ${fence - 1n} --json`));
    assert.deepEqual([stale.exit, JSON.parse(stale.stdout).current], [1, false]);
  });

  test("revoke keeps to --fence, ignores a job's TENURE_FENCE, and frees at once only by force", async () => {
    const lock = await session.acquire("stuck");
    assert.equal(await tenure(`revoke stuck --fence ${lock.fence + 1n}`).exited, 1);
    lock.check();
    const revoking = tenure("revoke stuck --why 'it hangs' --owner ann", { TENURE_FENCE: "7", TENURE_FORCE: "false" });
    assert.equal(await revoking.exited, 0);
    assert.match((await aborted(lock.signal)).message, /ann.*it hangs/);
    assert.equal(await session.tryAcquire("stuck"), null);
    assert.equal((await json("revoke stuck --force")).revoked[0].fence, String(lock.fence));
    assert.ok(await session.tryAcquire("stuck"));
  });

  test("--version and --help succeed, and the manual has every flag", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const { exit, stdout } = await finished(sh("tenure --version && tenure run --help && tenure revoke --help"));
    assert.deepEqual([exit, stdout.split("\n")[0]], [0, version]);
    const manual = readFileSync(join(ROOT, "docs/cli.md"), "utf8");
    for (const [, name] of stdout.matchAll(/^ {2}(--[a-z-]+)/gm)) assert.ok(manual.includes(`\`${name}`), name);
  });

  for (const [line, cause] of Object.entries({
    lss: /Did you mean ls/,
    "serve --bogus": /unknown option/,
    "check x 1.5": /whole number/,
    "inspect ''": /can't be empty/,
    "ls --server http://x": /give host:port/,
    "run x true": /then --, then the command/,
    "run x --ttl 10 -- true": /Give each number a unit/,
    "run x --ttl 1h -- true": /from 500ms to 5m/,
    "run x --wait 1s --no-wait -- true": /not both/,
    "run x --shared --limit 2 -- true": /not both/,
  })) {
    test(`bad usage exits 64: ${line}`, async () => {
      const { exit, stderr } = await finished(tenure(line));
      assert.match(stderr, cause);
      assert.equal(exit, 64);
    });
  }

  test("an unreachable coordinator exits 69, and --busy-exit doesn't hide that", async () => {
    const env = { TENURE_SERVER: `127.0.0.1:${await freePort()}` };
    for (const line of ["ls", "run x --busy-exit 0 --connect-timeout 300ms -- echo ran"]) {
      const { exit, stdout, stderr } = await finished(tenure(line, env));
      assert.deepEqual([exit, stdout], [69, ""]);
      assert.match(stderr, new RegExp(`^tenure: .*${env.TENURE_SERVER}.*\n$`));
    }
  });
});
