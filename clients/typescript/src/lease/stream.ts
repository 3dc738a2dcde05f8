import { CLOCK_DRIFT, type Clock, type Timer } from "../protocol/clock.js";
import { LockError } from "../protocol/errors.js";
import type { Command, Event, Open, Opened, Request, Response, Resume } from "../protocol/messages.js";
import { Window } from "./window.js";

/** Room for the timer that reports a loss to be late. */
const TIMER_MARGIN_MS = 25;
const MIN_HEARTBEAT_MS = 25;
/** Half the protocol's limit on a request, counting three bytes for each UTF-16 unit. */
const BATCH_BYTES = 512 * 1024;

/** One stream on the network. Neither handler is called synchronously, or after `close`. */
export interface Wire {
  send(request: Request): void;
  close(): void;
}

export interface WireHandlers {
  response(response: Response): void;
  broken(error: LockError): void;
}

export type Dial = (address: string, handlers: WireHandlers) => Wire;

export interface StreamListener {
  opened?(opened: Opened): void;
  event?(event: Event): void;
  /** `isFading` may have changed. */
  health?(): void;
  /** The stream broke, or its deadline passed. Nothing is called after this. */
  ended(error: LockError): void;
}

/** One session stream and its lease: batching, heartbeats and the deadline. */
export class Stream {
  deadlineMs = -Infinity;
  private latestLeaseMs = 0;
  private longestLeaseMs = 0;
  private readonly wire: Wire;
  private readonly window = new Window((command) => this.batch(command));
  /** The requests after the `answered`-th. */
  private readonly sent: { readonly atMs: number; readonly commands: number }[] = [];
  private answered = 0;
  /** Until when an unanswered heartbeat isn't repeated. More heartbeats would only bury a coordinator that has fallen behind. */
  private quietUntilMs = -Infinity;
  private commands: Command[] = [];
  private commandBytes = 0;
  private timer: Timer | undefined;
  private isOver = false;

  constructor(
    private readonly clock: Clock,
    dial: Dial,
    readonly address: string,
    open: Open,
    public listener: StreamListener,
  ) {
    this.wire = dial(address, { response: (response) => this.receive(response), broken: (error) => this.end(error) });
    this.write({ open, commands: [] });
  }

  /** Heartbeats aren't extending the lease: the coordinator, the link to it or its store is in trouble. */
  get isFading(): boolean {
    return this.deadlineMs - this.clock.now() <= this.longestLeaseMs / 2;
  }

  send(command: Command): void {
    this.window.offer(command);
  }

  resume(resume: Resume): void {
    this.write({ resume, commands: [] });
  }

  /** Leaves the stream open, but sends nothing more on it and reports only its break. */
  retire(broken: (error: LockError) => void): void {
    this.commands = [];
    this.window.clear();
    this.timer?.cancel();
    this.timer = undefined;
    this.listener = { ended: broken };
  }

  close(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.timer?.cancel();
    this.wire.close();
  }

  private batch(command: Command): void {
    if (this.commandBytes > BATCH_BYTES) this.flush();
    if (this.commands.push(command) === 1) this.clock.soon(() => this.flush());
    this.commandBytes += 64;
    if (command.kind !== "acquire") return;
    this.commandBytes += 3 * command.value.length;
    for (const name of command.names) this.commandBytes += 3 * name.length + 3;
  }

  private flush(): void {
    if (this.commands.length === 0) return;
    const { commands } = this;
    this.commands = [];
    this.commandBytes = 0;
    this.write({ commands });
  }

  private write(request: Request): void {
    if (this.isOver) return;
    this.sent.push({ atMs: this.clock.now(), commands: request.commands.length });
    this.wire.send(request);
  }

  private receive(response: Response): void {
    const [first] = response.events;
    if (first?.kind === "opened") this.extend(response);
    // The holder may already have been told to stop, so a late reply can't revive the lease.
    if (this.timer || first?.kind === "opened") this.checkDeadline();
    for (const event of response.events) {
      if (this.isOver) return;
      if (event.kind === "closed") return this.end(new LockError(event.reason, event.message));
      if (event.kind !== "opened") {
        this.listener.event?.(event);
        continue;
      }
      this.tick();
      this.listener.opened?.(event);
    }
    if (this.isOver || !this.timer) return;
    // After the events: a lost claim keeps the deadline that it had before this response.
    this.extend(response);
    this.listener.health?.();
  }

  private extend({ received, validForMs }: Response): void {
    const sentAtMs = this.sent[received - this.answered - 1]?.atMs;
    if (sentAtMs === undefined) return;
    const requests = this.sent.splice(0, received - this.answered);
    this.answered = received;
    this.quietUntilMs = -Infinity;
    this.latestLeaseMs = validForMs * (1 - CLOCK_DRIFT) - TIMER_MARGIN_MS;
    this.longestLeaseMs = Math.max(this.longestLeaseMs, this.latestLeaseMs);
    // Counted from the send: the coordinator's countdown can't have started earlier.
    this.deadlineMs = Math.max(this.deadlineMs, sentAtMs + this.latestLeaseMs);
    this.window.answered(requests.reduce((sum, { commands }) => sum + commands, 0));
  }

  private tick(): void {
    this.checkDeadline();
    if (this.isOver) return;
    const nowMs = this.clock.now();
    const leftMs = this.deadlineMs - nowMs;
    const untilDueMs = leftMs - (this.latestLeaseMs * 2) / 3;
    const waitMs = untilDueMs > 0 ? untilDueMs : leftMs / 4;
    this.timer = this.clock.after(Math.min(leftMs, Math.max(MIN_HEARTBEAT_MS, waitMs)), () => this.tick());
    if (untilDueMs > 0) return;
    if (nowMs >= this.quietUntilMs) {
      this.quietUntilMs = nowMs + this.latestLeaseMs / 3;
      this.write({ commands: [] });
    }
    this.listener.health?.();
  }

  private checkDeadline(): void {
    if (this.clock.now() >= this.deadlineMs) this.end(leaseExpired());
  }

  private end(error: LockError): void {
    if (this.isOver) return;
    this.close();
    this.listener.ended(error);
  }
}

export function leaseExpired(): LockError {
  return new LockError(
    "LEASE_EXPIRED",
    "the lease ended before a heartbeat extended it: this process, its link, the coordinator or the store stalled",
  );
}
