import { openSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HAS_PROC, ifAble, openFiles } from "./processes.js";

/** Above those that scripts pick by hand. */
const FIRST_MARK_FD = 100;

/**
 * The descriptors for a job: those that we were given, and one open on a deleted file that is named for the job's
 * mark and stays with processes that clear their environment. Call it before anything else is opened.
 */
export function jobDescriptors(mark: string): (number | "ignore")[] {
  const open = openFiles(process.pid);
  const targets = [...open.values()];
  // Node has marked the ones we were given close-on-exec, like its own: event queues, and pipes to itself.
  const isNodes = (target: string): boolean =>
    target.startsWith("anon_inode:") ||
    (target.startsWith("pipe:") && targets.indexOf(target) !== targets.lastIndexOf(target) && !isStandard(target));
  const isStandard = (target: string): boolean => [0, 1, 2].some((fd) => open.get(fd) === target);
  const stdio = [0, 1, 2];
  for (const [fd, target] of open) if (!isNodes(target)) stdio[fd] = fd;

  const path = join(tmpdir(), `tenure-run-${mark}`);
  const markFd = HAS_PROC ? ifAble(() => openSync(path, "wx", 0o600)) : undefined;
  if (markFd !== undefined) {
    unlinkSync(path);
    let place = FIRST_MARK_FD;
    while (open.has(place)) place++;
    stdio[place] = markFd;
  }
  return Array.from(stdio, (fd: number | undefined) => fd ?? "ignore");
}
