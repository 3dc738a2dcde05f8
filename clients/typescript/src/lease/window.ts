import type { Command } from "../protocol/messages.js";

/** Enough to keep a coordinator busy across a slow link, and little enough for both ends to get through in a moment. */
export const WINDOW_COMMANDS = 1024;

/**
 * Holds back a burst of claims until the coordinator has read those before them. A stream is first in, first out, so
 * without this a heartbeat or a release would wait behind the whole burst, and the lease could end meanwhile.
 */
export class Window {
  private unanswered = 0;
  private waiting: Command[] = [];

  constructor(private readonly pass: (command: Command) => void) {}

  /** A release never waits: its claim was granted, so it has nothing here to overtake. A cancel may. */
  offer(command: Command): void {
    if (command.kind !== "release" && (this.waiting.length > 0 || this.unanswered >= WINDOW_COMMANDS)) {
      this.waiting.push(command);
    } else {
      this.unanswered++;
      this.pass(command);
    }
  }

  answered(count: number): void {
    this.unanswered -= count;
    if (this.waiting.length === 0) return;
    for (const command of this.waiting.splice(0, WINDOW_COMMANDS - this.unanswered)) {
      this.unanswered++;
      this.pass(command);
    }
  }

  clear(): void {
    this.waiting = [];
  }
}
