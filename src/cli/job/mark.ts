// A number that every process of a job inherits, so that it can be found on Linux after its parent has gone.
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { HAS_PROC, ifAble } from "./processes.js";

export function newMark(): string {
  return String(randomInt(2 ** 47, 2 ** 48));
}

/**
 * Marks all that this process starts from now on. The mark is in TENURE_RUNS too, but daemons clear or overwrite their
 * environment. They leave alone the limit on file locks, which Linux hands down and shows but doesn't enforce.
 */
export function passOnMark(mark: string): void {
  // By its full path, as cron's PATH may be anything. Where it is missing, the environment has to do.
  if (HAS_PROC) spawnSync("/usr/bin/prlimit", [`--pid=${process.pid}`, `--locks=${mark}:`], { stdio: "ignore" });
}

/** The mark of the innermost run that a process is in. */
export function markInLimits(pid: number): string | undefined {
  return ifAble(() => readFileSync(`/proc/${pid}/limits`, "utf8"))?.match(/^Max file locks +(\d{15}) /m)?.[1];
}

export function hasMarkInEnvironment(pid: number, mark: string): boolean {
  return ifAble(() => readFileSync(`/proc/${pid}/environ`))?.includes(`"id":"${mark}"`) ?? false;
}
