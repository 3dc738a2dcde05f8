import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Proxy } from "../support/proxy.js";
import { eventually } from "../support/waiting.js";
import { finished, startRig } from "./rig.js";

const { coordinator, session, tenure, terminal, sh, script, waiters } = await startRig();

// Prints each signal as it comes. After USR2, any copy that was on its way has arrived.
script(
  "listener",
  `exec node -e '
    for (const name of ["SIGINT", "SIGTERM", "SIGUSR1"]) process.on(name, () => console.log(name));
    process.on("SIGUSR2", () => setTimeout(() => process.exit(9), 50));
    setInterval(() => {}, 1000);
    console.log("ready " + process.ppid);'`,
);

describe("a command under tenure run acts as if it ran bare", { concurrency: 3 }, () => {
  test("a failing child never exits 0: its code or its signal is passed on, after the release", async () => {
    for (const ending of [3, "SIGTERM", "SIGKILL", "SIGPIPE", "SIGUSR1"]) {
      const line = ending === 3 ? "exit 3" : `kill -${String(ending).slice(3)} $$`;
      const result = await finished(tenure(`run failing -- sh -c '${line}'`));
      assert.deepEqual(result, { exit: ending, stdout: "", stderr: "" });
      assert.equal((await session.inspect("failing")).holderCount, 0);
    }
  });

  test("a command that can't run exits 127 or 126, and frees the lock", async () => {
    assert.equal(await tenure("run unrunnable -- no-such-command").exited, 127);
    assert.equal(await tenure("run unrunnable -- /etc/passwd").exited, 126);
    assert.equal((await session.inspect("unrunnable")).holderCount, 0);
  });

  test("arguments, streams and other descriptors pass through, and stay blocking", async () => {
    script("streams", `cat; printf '[%s]' "$@"; echo err >&2; echo three >&3; grep flags /proc/$$/fdinfo/2`);
    const [bare, wrapped] = await Promise.all(
      ["", "tenure run streams --"].map((wrapper) =>
        finished(sh(`echo in | ${wrapper} streams 'a b' '' -- --help '$x' 3>&1 2>&1 | cat`)),
      ),
    );
    assert.match(bare.stdout, /^in\n\[a b\]\[\]\[--\]\[--help\]\[\$x\]err\nthree\nflags/);
    assert.deepEqual(wrapped, bare);
  });

  test("a signal arrives once, whether sent to the wrapper or to its group", async () => {
    const run = tenure("run signals -- listener");
    await run.prints(/ready/);
    process.kill(-run.process.pid!, "SIGTERM");
    await run.prints(/SIGTERM/);
    run.signal("SIGUSR1");
    await run.prints(/SIGUSR1/);
    run.signal("SIGTERM");
    await run.prints(/SIGUSR1\nSIGTERM/);
    assert.equal((await session.inspect("signals")).holderCount, 1);
    assert.equal(await run.stop("SIGUSR2"), 9);
    assert.match(run.stdout, /^ready \d+\nSIGTERM\nSIGUSR1\nSIGTERM\n$/);
  });

  test("Ctrl-C arrives once", async () => {
    const screen = terminal("exec tenure run keys -- listener");
    const [, wrapper] = await screen.prints(/ready (\d+)\r/);
    screen.process.stdin.write("\x03");
    await screen.prints(/SIGINT/);
    process.kill(Number(wrapper), "SIGUSR2");
    assert.equal(await screen.exited, 9);
    assert.equal(screen.stdout.match(/SIGINT/g)?.length, 1);
  });

  test("Ctrl-C reaches a command that left the group", async () => {
    const screen = terminal("exec tenure run own-group -- timeout 60 sh -c 'echo ready; exec sleep 60'");
    await screen.prints(/ready/);
    screen.process.stdin.write("\x03");
    assert.equal(await screen.exited, 130);
  });

  test("on a terminal it says who holds; the command reads the terminal and survives Ctrl-Z and fg", async () => {
    const held = await session.acquire("typed");
    script("ask", `echo asking; read -r word </dev/tty; echo "got $word"; exit 4`);
    const screen = terminal("bash --norc -i");
    const type = (keys: string) => screen.process.stdin.write(keys);
    type("tenure run typed --ttl 1m -- ask\n");
    await screen.prints(/waiting for "typed", held by "tester" \(1 ahead\)/);
    await held.release();
    await screen.prints(/asking/);
    type("\x1a");
    await screen.prints(/Stopped/);
    type("fg; exit $?\nhello\n");
    assert.equal(await screen.exited, 4);
    assert.match(screen.stdout, /got hello/);
  });
});

describe("tenure run takes its lock", { concurrency: 3 }, () => {
  test("it holds every name, with its owner, value and fence, until the command exits", async () => {
    const run = tenure("run one two --shared --value v -- sh -c 'echo $TENURE_FENCE; cat'", { TENURE_OWNER: "ann" });
    const [, fence] = await run.prints(/(\d+)\n/);
    for (const name of ["one", "two"]) {
      const [{ owner, value, mode, fence: held }] = (await session.inspect(name)).holders;
      assert.deepEqual([owner, value, mode, held], ["ann", "v", "shared", BigInt(fence)]);
    }
    run.process.stdin.end();
    assert.equal(await run.exited, 0);
    assert.ok(await session.tryAcquire(["one", "two"]));
  });

  test("a busy lock exits 75 and names the holder, or with --busy-exit 0 says nothing", async () => {
    await session.acquire("busy");
    const waited = await finished(tenure("run busy --wait 100ms -- echo ran", { TENURE_NO_WAIT: "1" }));
    assert.deepEqual(waited, { exit: 75, stdout: "", stderr: 'tenure: "busy" is busy, held by "tester"\n' });
    const quiet = await finished(tenure("run busy --busy-exit 0 -- echo ran", { TENURE_NO_WAIT: "1" }));
    assert.deepEqual(quiet, { exit: 0, stdout: "", stderr: "" });
  });

  test("off a terminal it waits in silence, and a signal takes it out of the queue", async () => {
    await session.acquire("awaited");
    const run = tenure("run awaited -- echo ran");
    await waiters("awaited", 1);
    run.signal("SIGTERM");
    assert.deepEqual(await finished(run), { exit: "SIGTERM", stdout: "", stderr: "" });
    assert.equal((await session.inspect("awaited")).waiterCount, 0);
  });

  test("a waiter whose lease ended queues again", async () => {
    const held = await session.acquire("patient");
    const run = tenure("run patient --ttl 2s -- echo ran");
    await waiters("patient", 1);
    run.signal("SIGSTOP");
    await waiters("patient", 0);
    run.signal("SIGCONT");
    await waiters("patient", 1);
    await held.release();
    assert.deepEqual(await finished(run), { exit: 0, stdout: "ran\n", stderr: "" });
  });

  test("a nested run of the same name fails at once, but not once the outer run is over", async () => {
    const line = "run outer -- tenure run inner -- sh -c 'echo $TENURE_RUNS; exec tenure run outer -- echo ran'";
    const { exit, stdout, stderr } = await finished(tenure(line));
    assert.match(stderr, /"outer" is held by the tenure run that this one is inside/);
    assert.equal(exit, 64);
    assert.equal((await finished(tenure("run outer -- echo ran", { TENURE_RUNS: stdout }))).stdout, "ran\n");
  });

  test("a proxy reset neither stops the job nor starts a second copy", async (t) => {
    const proxy = await Proxy.to(coordinator.port);
    t.after(() => proxy.close());
    const first = tenure(`run proxied --server ${proxy.address} -- sh -c 'echo ready; cat; echo done'`);
    await first.prints(/ready/);
    const second = tenure("run proxied -- echo second");
    await waiters("proxied", 1);
    const holder = async () => (await session.inspect("proxied")).holders[0];
    const before = await holder();
    proxy.reset();
    await eventually(async () => (await holder()).path !== before.path, "the claim to move");
    assert.deepEqual([(await holder()).fence, second.stdout], [before.fence, ""]);
    first.process.stdin.end();
    assert.deepEqual(await finished(first), { exit: 0, stdout: "ready\ndone\n", stderr: "" });
    assert.equal((await finished(second)).stdout, "second\n");
  });
});
