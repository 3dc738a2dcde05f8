import type { Clock, Timer } from "../../../clients/typescript/src/protocol/clock.js";

/** Runs a task again and again, never two at once. The task never rejects, and gives the pause before its next run. */
export class Repeater {
  private timer: Timer | undefined;
  private dueMs = Infinity;
  private running = false;
  stopped = false;

  constructor(
    private readonly clock: Clock,
    private readonly task: () => Promise<number>,
  ) {}

  /** Has a run start within `delayMs`, or as soon after that as the present one ends. Infinity asks for nothing. */
  within(delayMs: number): void {
    const dueMs = this.clock.now() + delayMs;
    if (dueMs >= this.dueMs) return;
    this.dueMs = dueMs;
    this.arm();
  }

  stop(): void {
    this.stopped = true;
    this.timer?.cancel();
  }

  private arm(): void {
    if (this.running || this.stopped || this.dueMs === Infinity) return;
    this.timer?.cancel();
    const delayMs = this.dueMs - this.clock.now();
    if (delayMs > 0) {
      this.timer = this.clock.after(delayMs, () => void this.run());
    } else {
      this.running = true;
      this.clock.soon(() => void this.run());
    }
  }

  private async run(): Promise<void> {
    if (this.stopped) return;
    this.running = true;
    this.dueMs = Infinity;
    const pauseMs = await this.task();
    this.running = false;
    this.dueMs = Math.min(this.dueMs, this.clock.now() + pauseMs);
    this.arm();
  }
}
