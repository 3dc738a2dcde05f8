import { readdirSync, readlinkSync } from "node:fs";
import { ifAble } from "./processes.js";

/**
 * The descriptors that this process was given, for the job to inherit. Node marks them close-on-exec, like its own
 * event queues and pipes to itself. Call this before anything else is opened. Without /proc, it gives the first three.
 */
export function givenDescriptors(): (number | "ignore")[] {
  const targets: (string | undefined)[] = [];
  for (const fd of ifAble(() => readdirSync("/proc/self/fd")) ?? []) {
    targets[Number(fd)] = ifAble(() => readlinkSync(`/proc/self/fd/${fd}`));
  }
  const isNodes = (target: string): boolean => {
    const first = targets.indexOf(target);
    return (
      target.startsWith("anon_inode:") ||
      (target.startsWith("pipe:") && first > 2 && first !== targets.lastIndexOf(target))
    );
  };
  const others = Array.from(targets, (target, fd) => (target === undefined || isNodes(target) ? "ignore" : fd));
  return [0, 1, 2, ...others.slice(3)];
}
