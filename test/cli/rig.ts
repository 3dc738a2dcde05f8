import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { connect } from "../../clients/typescript/src/index.js";
import { Child } from "../support/child.js";
import { CLI, startCoordinator, type CoordinatorOptions } from "../support/coordinator.js";
import { scratchDir } from "../support/scratch.js";
import { eventually } from "../support/waiting.js";

export async function finished(child: Child) {
  const exit = await child.exited;
  return { exit, stdout: child.stdout, stderr: child.stderr };
}

/** By `ps`, which shares no code with what is tested. A zombie can do no work, and so doesn't count. */
export function alive(pids: number[]): number[] {
  const { stdout, error } = spawnSync("ps", ["-o", "pid=,stat=", "-p", pids.join(",")], { encoding: "utf8" });
  if (error) throw error;
  return [...stdout.matchAll(/(\d+) +[^Z ]/g)].map(([, pid]) => Number(pid));
}

/** A folder to run things in, which is on the PATH and has `tenure` in it. */
export function startWorkplace(server: string) {
  const dir = scratchDir("cli");
  const env = { TENURE_SERVER: server, PATH: `${dir}:${process.env.PATH}`, SHELL: "/bin/sh" };
  const children: Child[] = [];
  after(() => children.forEach((child) => child.signal("SIGKILL")));

  /** In a process group of its own, as a shell or cron would start it. */
  function start(command: string, args: string[], more = {}) {
    children.push(new Child(command, args, { cwd: dir, env: { ...env, ...more }, detached: true }));
    return children.at(-1)!;
  }

  function script(name: string, text: string) {
    writeFileSync(join(dir, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  }
  script("tenure", `exec "${process.execPath}" "${CLI}" "$@"`);

  return {
    dir,
    start,
    script,
    /** Starts a line of shell. */
    sh: (line: string, more = {}) => start("sh", ["-c", line], more),
    /** Starts `tenure`, as the child itself. */
    tenure: (line: string, more = {}) => start("sh", ["-c", `exec tenure ${line}`], more),
    /** Starts a line of shell on a new terminal, whose keyboard is the child's standard input. */
    terminal: (line: string) => start("script", ["-qefc", line, "/dev/null"], { TERM: "dumb" }),
    lines: (file: string) => readFileSync(join(dir, file), { encoding: "utf8", flag: "a+" }).split("\n").slice(0, -1),
  };
}

/** A workplace with a coordinator, and a session on that. */
export async function startRig(options: CoordinatorOptions = {}) {
  const coordinator = await startCoordinator(options);
  const session = await connect(coordinator.address, { owner: "tester", ttlMs: 60_000 });
  after(async () => {
    await session.close();
    await coordinator.stop();
  });
  return {
    ...startWorkplace(coordinator.address),
    coordinator,
    session,
    waiters: (name: string, count: number) =>
      eventually(async () => (await session.inspect(name)).waiterCount === count, `${count} waiters on ${name}`),
  };
}
