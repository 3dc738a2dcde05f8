import type { ModeName } from "../../clients/typescript/src/protocol/messages.js";

/** `limit` and `permits` are 0 except in a semaphore. */
export interface Mode {
  readonly kind: ModeName;
  readonly limit: number;
  readonly permits: number;
}

export const EXCLUSIVE: Mode = { kind: "exclusive", limit: 0, permits: 0 };
export const SHARED: Mode = { kind: "shared", limit: 0, permits: 0 };

/**
 * The one grant rule. Whatever it refuses also blocks all that is behind, so a queue's holders are always its front,
 * and all have one mode and one limit.
 */
export class Holders {
  count = 0;
  private permits = 0;
  private mode = EXCLUSIVE;

  /** Adds the entry that stands right behind the present holders, if it may hold together with them. */
  admit(mode: Mode): boolean {
    if (this.count > 0) {
      if (mode.kind === "exclusive" || mode.kind !== this.mode.kind || mode.limit !== this.mode.limit) return false;
      if (this.permits + mode.permits > mode.limit) return false;
    }
    this.count++;
    this.permits += mode.permits;
    this.mode = mode;
    return true;
  }

  remove(mode: Mode): void {
    this.count--;
    this.permits -= mode.permits;
  }
}
