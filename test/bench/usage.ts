// What other processes use, from Linux's /proc.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const MS_PER_TICK = 10;
const WINDOW_MS = 100;
const QUIET_CPU_MS = 20;
const SETTLE_WINDOWS = 20;

/** User and system time of all their threads. */
export function cpuMs(pids: number[]): number {
  let ticks = 0;
  for (const pid of pids) {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
    ticks += Number(fields[11]) + Number(fields[12]);
  }
  return ticks * MS_PER_TICK;
}

/** Resident memory now, or at its highest so far. */
export function residentMb(pid: number, field: "VmRSS" | "VmHWM" = "VmRSS"): number {
  return (Number(readFileSync(`/proc/${pid}/status`, "utf8").match(`${field}:\\s*(\\d+)`)![1]) * 1024) / 1e6;
}

export function openFileLimit(pid: number): number {
  return Number(readFileSync(`/proc/${pid}/limits`, "utf8").match(/Max open files\s*(\d+)/)![1]);
}

/** Waits for a window in which the processes are quiet, so that what one contender left to do doesn't slow the next. */
export async function settle(pids: number[]): Promise<void> {
  for (let windows = 0; windows < SETTLE_WINDOWS; windows++) {
    const before = cpuMs(pids);
    await sleep(WINDOW_MS);
    if (cpuMs(pids) - before <= QUIET_CPU_MS) break;
  }
}
