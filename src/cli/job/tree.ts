import { bearsMark, listProcesses, type ProcessInfo } from "./processes.js";

/**
 * The processes of one job. Parent links are cut when a parent exits, so a process also belongs if an earlier scan
 * found it, if it is in a process group that a member founded, or if it inherited the job's mark.
 */
export class Tree {
  /** The start time of each, by pid. */
  private members = new Map<number, number>();
  private groups = new Set<number>();
  private root: { readonly pid: number; started?: number } | undefined;

  /** Only what started after the wrapper can be part of the job. */
  constructor(
    private readonly mark: string,
    private readonly wrapper: ProcessInfo,
    private readonly list: () => ProcessInfo[] = listProcesses,
  ) {}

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
    const found = new Set(
      candidates.filter(({ pid, group, started }) => {
        return this.members.get(pid) === started || this.groups.has(group) || bearsMark(pid, this.mark);
      }),
    );
    // A set's iterator also visits what is added on the way.
    for (const { pid } of found) {
      for (const other of candidates) if (other.parent === pid || other.group === pid) found.add(other);
    }
    const members = candidates.filter((info) => found.has(info));
    this.members = new Map(members.map(({ pid, started }) => [pid, started]));
    const isOurs = (group: number): boolean => this.members.has(group) || this.groups.has(group);
    this.groups = new Set(members.map(({ group }) => group).filter(isOurs));
    return [...this.members.keys()];
  }
}
