// What the system tells of its processes: /proc on Linux, and ps elsewhere.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

export interface ProcessInfo {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** In the system's own unit. With the pid, it tells a process from a later one. */
  readonly started: number;
}

export const HAS_PROC = process.platform === "linux";
const MAX_LISTINGS = 5;

/** Every process that can still run, and so no zombie. */
export function listProcesses(): ProcessInfo[] {
  return HAS_PROC ? listFromProc() : listFromPs();
}

export function findProcess(pid: number): ProcessInfo | undefined {
  return HAS_PROC ? readStat(String(pid)) : listFromPs().find((info) => info.pid === pid);
}

export function ownProcess(): ProcessInfo {
  const own = findProcess(process.pid);
  if (!own) throw new Error("the system's processes can't be listed, so a command could not be stopped; mount /proc");
  return own;
}

function listFromProc(): ProcessInfo[] {
  const seen = new Map<string, ProcessInfo | undefined>();
  // A process that forks and exits while we read would hide its child from a single listing.
  for (let listing = 0; listing < MAX_LISTINGS; listing++) {
    const fresh = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && !seen.has(name));
    if (fresh.length === 0) break;
    for (const pid of fresh) seen.set(pid, readStat(pid));
  }
  return [...seen.values()].filter((info) => info !== undefined);
}

function readStat(pid: string): ProcessInfo | undefined {
  const stat = ifAble(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (!stat) return undefined;
  // The name before these fields may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [state, parent, group] = fields;
  // A process whose first thread has ended shows as a zombie while its other threads work.
  if ((state === "Z" || state === "X") && Number(fields[17]) <= 1) return undefined;
  return { pid: Number(pid), parent: Number(parent), group: Number(group), started: Number(fields[19]) };
}

export function listFromPs(): ProcessInfo[] {
  const columns = ["pid", "ppid", "pgid", "stat", "lstart"].flatMap((column) => ["-o", `${column}=`]);
  const env = { PATH: "/bin:/usr/bin", TZ: "UTC" };
  const table = execFileSync("ps", ["-A", ...columns], { encoding: "utf8", env, maxBuffer: Infinity });
  return [...table.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.+)$/gm)].map(([, pid, parent, group, started]) => {
    return { pid: Number(pid), parent: Number(parent), group: Number(group), started: Date.parse(`${started} UTC`) };
  });
}

/** A negative pid is a process group. */
export function signal(pid: number, name: NodeJS.Signals): void {
  ifAble(() => process.kill(pid, name));
}

/** For calls that fail whenever a process has just ended, or is another user's. */
export function ifAble<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
