import { hasMarkInEnvironment, markInLimits } from "./mark.js";
import { listProcesses, type ProcessInfo } from "./processes.js";

/**
 * The processes of one job. Parent links are cut when a parent exits, so a process also belongs if an earlier scan
 * found it, if it is in a process group that a member founded, or if it inherited the job's mark.
 */
export class Tree {
  /** The start time of each, by pid. */
  private members = new Map<number, number>();
  private groups = new Set<number>();
  /** The job's own, and those of the runs inside it. */
  private readonly marks: Set<string>;
  private readonly outerMark = markInLimits(process.pid);
  private root: { readonly pid: number; started?: number } | undefined;

  /** Only what started after the wrapper can be part of the job. */
  constructor(
    private readonly mark: string,
    private readonly wrapper: ProcessInfo,
    private readonly list: () => ProcessInfo[] = listProcesses,
  ) {
    this.marks = new Set([mark]);
  }

  /** Whether the latest scan found the command itself. */
  get hasRoot(): boolean {
    return this.root?.started !== undefined && this.members.get(this.root.pid) === this.root.started;
  }

  plant(pid: number): void {
    this.root ??= { pid };
  }

  /** The pids of the members that are alive, parents before their children. */
  scan(): number[] {
    const candidates = this.list().filter(
      ({ pid, started }) => started >= this.wrapper.started && pid !== this.wrapper.pid,
    );
    candidates.sort((a, b) => a.started - b.started || a.pid - b.pid);
    if (this.root && this.root.started === undefined) {
      this.root.started = candidates.find(({ pid }) => pid === this.root?.pid)?.started ?? NaN;
      this.members.set(this.root.pid, this.root.started);
    }
    const found = this.find(candidates);
    const members = candidates.filter((info) => found.has(info));
    this.members = new Map(members.map(({ pid, started }) => [pid, started]));
    const isOurs = (group: number): boolean => this.members.has(group) || this.groups.has(group);
    this.groups = new Set(members.map(({ group }) => group).filter(isOurs));
    return [...this.members.keys()];
  }

  private find(candidates: readonly ProcessInfo[]): Set<ProcessInfo> {
    const marks = new Map(candidates.map(({ pid }) => [pid, markInLimits(pid)]));
    const isMarked = (pid: number): boolean => this.marks.has(marks.get(pid) ?? "");
    const found = new Set(
      candidates.filter(({ pid, group, started }) => {
        const isKnown = this.members.get(pid) === started || this.groups.has(group);
        return isKnown || isMarked(pid) || hasMarkInEnvironment(pid, this.mark);
      }),
    );
    // A set's iterator also visits what is added on the way.
    for (const { pid } of found) {
      const mark = marks.get(pid);
      if (mark && mark !== this.outerMark) this.marks.add(mark);
      for (const other of candidates) {
        if (other.parent === pid || other.group === pid || isMarked(other.pid)) found.add(other);
      }
    }
    return found;
  }
}
