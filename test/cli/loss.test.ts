import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { listFromPs } from "../../src/cli/job/processes.js";
import { Tree } from "../../src/cli/job/tree.js";
import { Proxy } from "../support/proxy.js";
import { eventually } from "../support/waiting.js";
import { alive, finished, startRig } from "./rig.js";

const { coordinator, session, tenure, terminal, sh, script, lines } = await startRig();

// Notes its pid, and each TERM, which it survives.
script(
  "stubborn",
  `trap 'echo $$ >>$1.terms' TERM; trap '' HUP; exec >/dev/null 2>&1; echo $$ >>$1.pids
   for i in 1 2 3; do sleep 30 & wait; done`,
);
// Each hides in another way: in a new session, as an orphan, without the environment, without the limit, without both.
script(
  "family",
  `setsid stubborn $1 &
   (setsid stubborn $1 &)
   (env -i PATH="$PATH" setsid stubborn $1 &)
   (prlimit --locks=1000: setsid stubborn $1 &)
   env -i PATH="$PATH" prlimit --locks=1000: stubborn $1 &
   exec stubborn $1`,
);
const FAMILY = 6;
const TTL = "--ttl 4s";

async function pidsOf(name: string, count = FAMILY) {
  await eventually(() => lines(`${name}.pids`).length === count, `the job under ${name} to start`);
  return lines(`${name}.pids`).map(Number);
}

/** Does `harm` to a running family, and looks at it at the moment when the next claim is granted. */
async function assertEndsFirst(name: string, harm: () => unknown, terms = FAMILY) {
  const pids = await pidsOf(name);
  assert.equal(alive(pids).length, FAMILY);
  const survivors = session.acquire(name).then(() => alive(pids));
  await harm();
  assert.deepEqual(await survivors, []);
  const termed = lines(`${name}.terms`);
  assert.ok(termed.length >= terms, `${termed.length} got TERM`);
  assert.equal(new Set(termed).size, termed.length);
}

function guardOf(wrapper: number | undefined) {
  return Number(execFileSync("pgrep", ["-P", String(wrapper), "lease-guard"], { encoding: "utf8" }));
}

describe("the whole job gets TERM and KILL before anyone else is granted", { concurrency: 5 }, () => {
  test("when the link goes silent", async (t) => {
    const proxy = await Proxy.to(coordinator.port);
    t.after(() => proxy.close());
    const run = tenure(`run silent ${TTL} --server ${proxy.address} -- family silent`);
    await assertEndsFirst("silent", () => proxy.silence());
    assert.equal(await run.exited, 76);
    assert.match(run.stderr, /^tenure: .*"silent".*the command was stopped\n$/);
  });

  test("when the wrapper is killed, and the guard then leaves too", async () => {
    const run = tenure(`run killed ${TTL} -- family killed`);
    let guard = 0;
    await assertEndsFirst("killed", () => {
      guard = guardOf(run.process.pid);
      run.signal("SIGKILL");
    });
    await eventually(() => alive([guard]).length === 0, "the guard to leave");
  });

  test("when the wrapper's process group is killed", async () => {
    const run = tenure(`run group ${TTL} -- family group`);
    await assertEndsFirst("group", () => process.kill(-run.process.pid!, "SIGKILL"), FAMILY - 2);
  });

  test("when the wrapper is stopped", async () => {
    const run = tenure(`run stopped ${TTL} -- family stopped`);
    await assertEndsFirst("stopped", () => run.signal("SIGSTOP"));
    assert.equal(await run.stop("SIGCONT"), 76);
  });

  test("after Ctrl-Z", async () => {
    const screen = terminal("bash --norc -i");
    screen.process.stdin.write(`tenure run suspended ${TTL} -- family suspended\n`);
    await assertEndsFirst("suspended", () => screen.process.stdin.write("\x1a"));
    screen.process.stdin.write("fg; exit $?\n");
    assert.equal(await screen.exited, 76);
  });

  test("when the lock is revoked, however long --kill-after is", async () => {
    const run = tenure(`run revoked ${TTL} --kill-after 1h -- family revoked`);
    await assertEndsFirst("revoked", () => session.revoke("revoked", { why: "a test" }));
    assert.equal(await run.exited, 76);
    assert.match(run.stderr, /lost "revoked".*a test/);
  });

  test("when the guard is killed", async () => {
    const run = tenure("run unguarded --kill-after 500ms -- family unguarded");
    await assertEndsFirst("unguarded", () => process.kill(guardOf(run.process.pid), "SIGKILL"));
    assert.equal(await run.exited, 76);
  });

  test("when the command exits and leaves stragglers", async () => {
    const run = tenure("run left --kill-after 500ms -- sh -c 'family left & cat; exit 5'");
    await assertEndsFirst("left", () => run.process.stdin.end());
    assert.equal(await run.exited, 5);
  });

  test("when it is inside another run, whose lock is revoked", async () => {
    const run = tenure("run outer --kill-after 500ms -- tenure run inner -- family outer");
    const pids = await pidsOf("outer");
    await session.revoke("outer");
    await session.acquire("outer");
    assert.deepEqual(alive(pids), []);
    assert.equal(await run.exited, 76);
  });
});

describe("the end of a job", { concurrency: 4 }, () => {
  test("a command that is stopped at --max-hold exits 76, even if it answers TERM with exit 0", async () => {
    const { exit, stdout } = await finished(
      tenure(`run limited --max-hold 1s -- sh -c 'trap "echo bye; exit 0" TERM; sleep 60 & wait'`),
    );
    assert.deepEqual([exit, stdout], [76, "bye\n"]);
  });

  test("a forced revoke kills the job, and nothing beside it", async () => {
    const shell = sh(
      "tenure run forced --ttl 5m --kill-after 1h -- stubborn forced & until [ -s forced.pids ]; do sleep 0.1; done; (sleep 30 & echo $!) >bystander; wait $!",
    );
    const pids = await pidsOf("forced", 1);
    const bystander = Number(await eventually(() => lines("bystander")[0], "the bystander"));
    await session.revoke("forced", { force: true });
    await eventually(() => shell.process.exitCode === 76, "exit 76");
    assert.deepEqual(alive([...pids, bystander]), [bystander]);
    process.kill(bystander);
  });

  test("a command that ended in time keeps its exit code, though the wrapper slept past the lease", async () => {
    const run = tenure("run slept --ttl 3s -- sh -c 'echo ready; cat; exit 6'");
    await run.prints(/ready/);
    run.signal("SIGSTOP");
    run.process.stdin.end();
    await session.acquire("slept");
    assert.equal(await run.stop("SIGCONT"), 6);
  });

  test("without /proc, ps finds children, orphans that were seen, and the job's process groups", async () => {
    const job = sh("(sleep 30 & echo $!); setsid sleep 30 & echo $!; read -r line");
    const descendants = (await job.prints(/(\d+)\n(\d+)\n/)).slice(1).map(Number);
    const wrapper = listFromPs().find(({ pid }) => pid === process.pid)!;
    const tree = new Tree("no process has this mark", wrapper, listFromPs);
    tree.plant(job.process.pid!);
    assert.deepEqual(new Set(tree.scan()), new Set([job.process.pid, ...descendants]));
    job.signal("SIGKILL");
    await eventually(() => job.process.signalCode, "the shell to end");
    assert.deepEqual(new Set(tree.scan()), new Set(descendants));
    descendants.forEach((pid) => process.kill(pid));
  });
});
