import type { Clock, Timer } from "../../clients/typescript/src/protocol/clock.js";

const SWEEP_MS = 250;

export interface Guarded {
  /** Starts to watch the claim's own entries for a revoke or a delete. */
  watchEntries(): void;
}

/** Has each claim watch its entries once it is one to two sweeps old. Most end sooner, and so cost the store nothing. */
export class Guard {
  private young = new Set<Guarded>();
  private older = new Set<Guarded>();
  private timer: Timer | undefined;

  constructor(private readonly clock: Clock) {}

  add(claim: Guarded): void {
    this.young.add(claim);
    this.timer ??= this.clock.after(SWEEP_MS, () => this.sweep());
  }

  delete(claim: Guarded): void {
    if (!this.young.delete(claim)) this.older.delete(claim);
  }

  stop(): void {
    this.timer?.cancel();
  }

  private sweep(): void {
    const due = this.older;
    this.older = this.young;
    this.young = new Set();
    this.timer = this.older.size > 0 ? this.clock.after(SWEEP_MS, () => this.sweep()) : undefined;
    for (const claim of due) claim.watchEntries();
  }
}
