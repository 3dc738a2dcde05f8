import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../clients/typescript/src/index.js";
import { Child } from "../support/child.js";
import { startCoordinator } from "../support/coordinator.js";
import { CACHE, ROOT } from "../support/scratch.js";

let coordinator;
before(async () => (coordinator = await startCoordinator({ args: ["--anchor-timeout", "6s"] })));
after(() => coordinator.stop());

/** The code block of a page that holds `mark`, aimed at the test's coordinator. */
function example(page, mark) {
  const blocks = [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```\w+\n(.+?)^```/gms)].map((match) => match[1]);
  return blocks.find((block) => block.includes(mark)).replace("127.0.0.1:7420", coordinator.address);
}

for (const [page, mark] of [
  ["README.md", "withLock"],
  ["clients/typescript/README.md", "loadSync"],
]) {
  test(`the example with ${mark} in ${page} takes its lock`, async () => {
    const child = new Child(process.execPath, ["--input-type=module", "--eval", example(page, mark)], { cwd: ROOT });
    assert.equal(await child.exited, 0, child.stderr);
    assert.match(child.stdout, /^holding orders with fence \d+$/m);
  });
}

test("the grpcurl example holds its lock past a lease, and frees it on Ctrl-C", async (t) => {
  const env = { PATH: `${CACHE}/bin:${process.env.PATH}` };
  const shell = new Child("bash", ["-c", example("README.md", "grpcurl")], { env, detached: true });
  const session = await connect(coordinator.address);
  t.after(() => session.close());
  try {
    await shell.prints(/"granted"/);
    await sleep(6500);
    assert.equal(await session.tryAcquire("orders"), null);
  } finally {
    process.kill(-shell.process.pid, "SIGINT");
  }
  await session.acquire("orders", { waitMs: 10_000 });
});

test("every link between the pages leads somewhere", () => {
  const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: ROOT, encoding: "utf8" }).trim().split("\n");
  const broken = pages.flatMap((page) => {
    const prose = readFileSync(join(ROOT, page), "utf8").replace(/```.+?```/gs, "");
    const targets = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map((match) => match[1]);
    return targets
      .filter((target) => !existsSync(join(ROOT, dirname(page), target)))
      .map((target) => `${page}: ${target}`);
  });
  assert.deepEqual(broken, []);
});
