import { signal, type ProcessInfo } from "./processes.js";
import { Tree } from "./tree.js";

/** All that the warden needs to know. Each replaces the one before. Times are by `sharedNowMs`. */
export interface Order {
  readonly mark: string;
  readonly wrapper: ProcessInfo;
  readonly pid: number | undefined;
  readonly termAtMs: number;
  readonly killAtMs: number;
  /** The most time between the two. */
  readonly graceMs: number;
  /** The command has exited, so the job is over as soon as nothing else of it is left. */
  readonly hasExited: boolean;
}

export type Report =
  /** The command was still running when its time ran out, or may have been. */
  | { readonly kind: "interrupted" }
  /** These have outlasted KILL. */
  | { readonly kind: "stuck"; readonly pids: readonly number[] }
  /** No process of the job is left. */
  | { readonly kind: "gone" };

const TRACK_MS = 500;
const SWEEP_MS = 20;
const STUCK_MS = 3000;

/** Unlike `performance.now`, this has the same origin in every process of a machine. */
export function sharedNowMs(): number {
  return Number(process.hrtime.bigint() / 1000n) / 1000;
}

/** Ends a job on time, unless a new order puts that off. Once TERM is sent, nothing does. */
export class Warden {
  private readonly tree: Tree;
  private timer: NodeJS.Timeout | undefined;
  private trackAtMs = sharedNowMs() + TRACK_MS;
  /** Set when TERM is sent. */
  private killAtMs: number | undefined;
  private swept: readonly number[] = [];
  private isAbandoned = false;
  private hasInterrupted = false;
  private isStuck = false;

  constructor(
    private order: Order,
    private readonly report: (report: Report) => void,
  ) {
    this.tree = new Tree(order.mark, order.wrapper);
    this.obey(order);
  }

  obey(order: Order): void {
    this.order = order;
    if (order.pid !== undefined) this.tree.plant(order.pid);
    this.wakeIn(0);
  }

  /** No more orders will come, so nobody would hear of a revoke: the job ends now. */
  abandon(): void {
    this.isAbandoned = true;
    this.wakeIn(0);
  }

  private wakeIn(delayMs: number): void {
    clearTimeout(this.timer);
    // After a stall, timers run before input, and an order that is waiting to be read may put everything off.
    this.timer = setTimeout(() => setImmediate(() => this.step()), delayMs);
  }

  private step(): void {
    const { termAtMs, hasExited } = this.order;
    const isDue = this.killAtMs !== undefined || this.isAbandoned || sharedNowMs() >= termAtMs;
    if (!isDue && !hasExited) return this.track();
    // A scan can be slow on a crowded machine, and those that were found a moment ago needn't wait for it.
    if (sharedNowMs() >= (this.killAtMs ?? Infinity)) for (const pid of this.swept) signal(pid, "SIGKILL");
    const pids = (this.swept = this.tree.scan());
    if (isDue) this.stop(pids);
    if (pids.length > 0) return this.wakeIn(this.isStuck ? TRACK_MS : SWEEP_MS);
    // A process in the midst of exec shows no environment, so one empty scan proves too little.
    if (this.tree.scan().length > 0) return this.wakeIn(0);
    this.report({ kind: "gone" });
  }

  private track(): void {
    if (sharedNowMs() >= this.trackAtMs) {
      const startMs = sharedNowMs();
      this.tree.scan();
      // Where there are many processes, scans are spaced to take a fiftieth of the time.
      this.trackAtMs = startMs + Math.max(TRACK_MS, (sharedNowMs() - startMs) * 50);
    }
    this.wakeIn(Math.min(this.trackAtMs, this.order.termAtMs) - sharedNowMs());
  }

  private stop(pids: readonly number[]): void {
    const nowMs = sharedNowMs();
    const { killAtMs, graceMs, hasExited } = this.order;
    const isTooLateToTell = this.killAtMs === undefined && !hasExited && nowMs > killAtMs;
    if (!this.hasInterrupted && (this.tree.hasRoot || isTooLateToTell)) {
      this.hasInterrupted = true;
      this.report({ kind: "interrupted" });
    }
    if (this.killAtMs === undefined) {
      for (const pid of pids) signal(pid, "SIGTERM");
      // A suspended process can't act on TERM.
      if (nowMs < killAtMs) for (const pid of pids) signal(pid, "SIGCONT");
    }
    this.killAtMs = Math.min(this.killAtMs ?? nowMs + graceMs, Math.max(nowMs, killAtMs));
    if (nowMs < this.killAtMs) return;
    for (const pid of pids) signal(pid, "SIGKILL");
    if (this.isStuck || pids.length === 0 || nowMs < this.killAtMs + STUCK_MS) return;
    this.isStuck = true;
    this.report({ kind: "stuck", pids });
  }
}
