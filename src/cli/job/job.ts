import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Lock, LockError } from "../../../clients/typescript/src/index.js";
import { EXIT, Failure, say } from "../exit.js";
import { quoted } from "../text.js";
import type { Grant } from "./claimant.js";
import { Guard } from "./guard.js";
import { newMark, passOnMark } from "./mark.js";
import { environmentIn } from "./nesting.js";
import { ownProcess } from "./processes.js";
import { endAs, type Signals } from "./signals.js";
import { sharedNowMs, type Report } from "./warden.js";

/** An exit code, or the signal that killed. */
export type Ending = number | NodeJS.Signals;

export interface JobPlan {
  readonly argv: readonly string[];
  readonly descriptors: (number | "ignore")[];
  /** The most time between TERM and KILL. */
  readonly graceMs: number;
}

// How much of the lease is left at each signal. A session looks for another coordinator when half is left.
const TERM_SHARE = 1 / 4;
const KILL_SHARE = 1 / 10;
const ORDERS_PER_LEASE = 20;
const MAX_ORDER_GAP_MS = 250;
/** For what the command leaves behind to end by itself, such as a `tee` with output to flush. */
const STRAGGLER_MS = 250;
/** Between TERM and KILL when the lock was taken away with no notice. */
const ABRUPT_GRACE_MS = 100;

/** A command and all that it starts, kept within the life of a lock. */
export class Job {
  private readonly mark = newMark();
  private readonly wrapper = ownProcess();
  private readonly guard = new Guard((report) => this.hear(report));
  private pid: number | undefined;
  private longestLeaseMs = 0;
  private exitedAtMs = Infinity;
  private lostAtMs = Infinity;
  private wasInterrupted = false;
  private gone: (() => void) | undefined;

  constructor(
    private readonly plan: JobPlan,
    private readonly signals: Signals,
  ) {}

  /** Settles once no process of the job is left. */
  async run({ lock, storeId }: Grant): Promise<Ending> {
    if (this.guard.hasDied) throw new Failure(EXIT.internal, "the guard process died, so the command was not started");
    const env = environmentIn({ id: this.mark, storeId, names: lock.names, fence: String(lock.fence) });
    passOnMark(this.mark);
    // The guard is armed first, so that at no moment does the job depend on this process.
    this.instruct(lock);
    if (lock.remainingMs() === 0 || lock.signal.aborted) {
      throw new Failure(EXIT.lost, `lost ${quoted(lock.names)} before the command could start`);
    }
    const exited = this.start(env);
    this.signals.relayTo(this.pid);
    this.instruct(lock);
    const gapMs = Math.min(MAX_ORDER_GAP_MS, this.longestLeaseMs / ORDERS_PER_LEASE);
    const orders = setInterval(() => this.instruct(lock), gapMs);
    lock.signal.addEventListener("abort", () => this.instruct(lock));

    const ending = await exited;
    this.signals.relayTo(undefined);
    const loss = lock.signal.reason as LockError | undefined;
    this.exitedAtMs = sharedNowMs();
    await new Promise<void>((resolve) => {
      this.gone = resolve;
      this.instruct(lock);
    });
    clearInterval(orders);
    this.guard.dismiss();
    // A wrapper that wakes to an expired lease has the guard's word on whether the command ended in time.
    if (!this.wasInterrupted && (!loss || loss.reason === "LEASE_EXPIRED")) return ending;
    throw new Failure(EXIT.lost, `${loss?.message ?? this.whyStopped(lock)}; the command was stopped`);
  }

  private async start(env: NodeJS.ProcessEnv): Promise<Ending> {
    const [file = "", ...args] = this.plan.argv;
    // Node makes a piped stderr non-blocking when it first looks at it, as it does on closing any socket. The command
    // shares that setting, and a spawn undoes it, so Node has to look before.
    void process.stderr;
    try {
      const child = spawn(file, args, { stdio: this.plan.descriptors, env });
      this.pid = child.pid;
      const [code, signal] = (await once(child, "exit")) as [number, null] | [null, NodeJS.Signals];
      return signal ?? code;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const isMissing = code === "ENOENT" || file === "";
      const cause = isMissing ? "no such command" : code === "EACCES" ? "it is not an executable file" : code;
      say(`can't run ${JSON.stringify(file)}: ${cause}`);
      return isMissing ? EXIT.notFound : EXIT.notExecutable;
    }
  }

  private instruct(lock: Lock): void {
    // The clock is read first, so a pause between these two lines can only make the deadline earlier.
    const nowMs = sharedNowMs();
    const leftMs = lock.remainingMs();
    this.longestLeaseMs = Math.max(this.longestLeaseMs, leftMs);
    if (lock.signal.aborted || leftMs === 0) this.lostAtMs = Math.min(this.lostAtMs, nowMs);
    const before = (share: number): number => nowMs + leftMs - this.longestLeaseMs * share;
    const isAbrupt = leftMs === 0 && (lock.signal.reason as LockError | undefined)?.reason === "ENTRY_REMOVED";
    this.guard.send({
      mark: this.mark,
      wrapper: this.wrapper,
      pid: this.pid,
      termAtMs: Math.min(before(TERM_SHARE), this.lostAtMs, this.exitedAtMs + STRAGGLER_MS),
      killAtMs: isAbrupt ? this.lostAtMs + ABRUPT_GRACE_MS : before(KILL_SHARE),
      graceMs: this.plan.graceMs,
      hasExited: this.exitedAtMs < Infinity,
    });
  }

  private hear(report: Report): void {
    if (report.kind === "interrupted") this.wasInterrupted = true;
    else if (report.kind === "gone") this.gone?.();
    else {
      say(`can't kill process ${report.pids.join(", ")} of the command; waiting for it to end`);
      void this.signals.next().then(endAs);
    }
  }

  private whyStopped(lock: Lock): string {
    const cause = this.guard.hasDied
      ? "the guard process died"
      : "the lease was running out: this process, its link, the coordinator or the store stalled";
    return `gave up ${quoted(lock.names)}: ${cause}`;
  }
}
