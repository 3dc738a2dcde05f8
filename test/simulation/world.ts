import type { Clock, Timer } from "../../clients/typescript/src/protocol/clock.js";
import { Random } from "./random.js";

export class Violation extends Error {
  constructor(
    readonly promise: string,
    detail: string,
  ) {
    super(`${promise}: ${detail}`);
  }
}

class Task implements Timer {
  constructor(
    public atMs: number,
    public order: number,
    readonly kind: "input" | "timer" | "soon",
    readonly process: Process | undefined,
    public run: (() => void) | undefined,
  ) {}

  cancel(): void {
    if (this.run && this.kind === "timer") this.process!.timers--;
    this.run = undefined;
  }

  isBefore(other: Task): boolean {
    return this.atMs < other.atMs || (this.atMs === other.atMs && this.order < other.order);
  }
}

/** True time, and everything that is due to happen in it. */
export class World {
  nowMs = 0;
  steps = 0;
  readonly random: Random;
  readonly counts: Record<string, number> = {};
  /** Until then a fault of a coordinator or the store excuses slowness. Nothing excuses a breach of safety. */
  troubledUntilMs = 0;
  /** Set by a step that settles a promise, whose continuations belong to that step. */
  hasMicrotasks = false;
  private readonly heap: Task[] = [];
  private order = 0;

  constructor(
    seed: number,
    private readonly print?: (line: string) => void,
  ) {
    this.random = new Random(seed);
  }

  /** Called as `trace?.(...)`, so that a run with no trace builds no text. */
  get trace(): ((who: string, what: string) => void) | undefined {
    return this.print && ((who, what) => this.print!(`${this.nowMs.toFixed(2).padStart(9)}  ${who.padEnd(7)} ${what}`));
  }

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  trouble(forMs: number): void {
    this.troubledUntilMs = Math.max(this.troubledUntilMs, this.nowMs + forMs);
  }

  /** With a process, the task waits out its pauses and dies with it. */
  after(delayMs: number, run: () => void, process?: Process, kind: Task["kind"] = "input"): Timer {
    const task = new Task(this.nowMs + Math.max(0, delayMs), this.order++, kind, process, run);
    this.push(task);
    return task;
  }

  /** Runs for this long, or until `isDone`. Returns whether it was done. */
  async run(forMs: number, isDone?: () => boolean): Promise<boolean> {
    const untilMs = this.nowMs + forMs;
    // From inside a microtask, the next tick comes only when no microtask is left.
    await undefined;
    while (!isDone?.()) {
      if (!(this.heap.length > 0 && this.heap[0]!.atMs <= untilMs)) {
        this.nowMs = untilMs;
        return false;
      }
      const task = this.pop();
      if (!this.step(task)) continue;
      if (this.hasMicrotasks) await new Promise(nextTick);
      this.hasMicrotasks = false;
      task.process?.stepped();
    }
    return true;
  }

  private step(task: Task): boolean {
    const { run, process } = task;
    if (!run || process?.isDead) return false;
    this.nowMs = task.atMs;
    if (process && process.pausedUntilMs > this.nowMs) {
      // A process that wakes finds its timers, its input and its own next turn in any order.
      task.atMs = process.pausedUntilMs + (task.kind === "soon" ? 0.3 : this.random.next());
      task.order = this.order++;
      this.push(task);
      return false;
    }
    if (++this.steps > MAX_STEPS) throw new Violation("progress", "something spins");
    task.cancel();
    run();
    return true;
  }

  private push(task: Task): void {
    const { heap } = this;
    let i = heap.length;
    for (let parent; i > 0 && task.isBefore(heap[(parent = (i - 1) >> 1)]!); i = parent) heap[i] = heap[parent]!;
    heap[i] = task;
  }

  private pop(): Task {
    const { heap } = this;
    const first = heap[0]!;
    const last = heap.pop()!;
    if (last === first) return first;
    let i = 0;
    for (let child; (child = 2 * i + 1) < heap.length; i = child) {
      if (child + 1 < heap.length && heap[child + 1]!.isBefore(heap[child]!)) child++;
      if (!heap[child]!.isBefore(last)) break;
      heap[i] = heap[child]!;
    }
    heap[i] = last;
    return first;
  }
}

const MAX_STEPS = 300_000;
const nextTick = (resolve: (value?: unknown) => void) => process.nextTick(resolve);

/** One process, with a clock of its own: any origin, and a rate up to 1% fast. */
export class Process implements Clock {
  pausedUntilMs = -Infinity;
  isDead = false;
  /** Those that the product has set, and that have neither fired nor been cancelled. */
  timers = 0;
  /** Runs after each step. */
  onStep: (() => void) | undefined;
  /** Runs after one step, such as between a decision and its sending. */
  ambush: (() => void) | undefined;
  private readonly rate: number;
  private readonly originMs: number;

  constructor(
    readonly world: World,
    readonly name: string,
  ) {
    this.rate = world.random.pick([1, 1.01, world.random.between(1, 1.01)]);
    this.originMs = world.random.between(0, 1e6);
  }

  now(): number {
    return this.originMs + this.world.nowMs * this.rate;
  }

  /** When this clock reads `localMs`. */
  toTrueMs(localMs: number): number {
    return (localMs - this.originMs) / this.rate;
  }

  wallMs(): number {
    return Math.floor(this.now());
  }

  after(delayMs: number, task: () => void): Timer {
    this.timers++;
    return this.world.after(Math.max(0, delayMs) / this.rate + this.world.random.between(0.01, 1), task, this, "timer");
  }

  soon(task: () => void): void {
    this.world.after(0, task, this, "soon");
  }

  pause(forMs: number): void {
    this.world.trace?.(this.name, `PAUSES for ${forMs} ms`);
    this.pausedUntilMs = Math.max(this.pausedUntilMs, this.world.nowMs + forMs);
  }

  stepped(): void {
    this.onStep?.();
    const { ambush } = this;
    if (!ambush || this.world.random.chance(0.6)) return;
    this.ambush = undefined;
    ambush();
  }
}
