import { status as codes, type ServerInterceptingCallInterface, type StatusObject } from "@grpc/grpc-js";
import type { Refusal } from "../../core/limits.js";
import type { ServerLimits } from "../limits.js";

/** All sessions together may leave as much unread as this many at their limit. Past that, each gets a small share. */
const FULL_SESSIONS = 8;
const SMALL_SHARE = 1 / 32;
/** How long a stream that was ended may take to read what it has left. */
const FAREWELL_MS = 10_000;

/** What all the sessions of a coordinator have yet to read. */
export interface Unread {
  bytes: number;
}

interface Message {
  readonly bytes: Buffer;
  readonly events: number;
}

/** A session's unread responses. They wait here, because what grpc-js buffers can't be measured or taken back. */
export class Output {
  /** The first is being written. */
  private readonly queue: Message[] = [];
  private bytes = 0;
  private events = 0;
  private close: (() => void) | undefined;
  private farewell: NodeJS.Timeout | undefined;

  constructor(
    private readonly call: ServerInterceptingCallInterface,
    private readonly limits: ServerLimits,
    private readonly all: Unread,
  ) {}

  get isIdle(): boolean {
    return this.queue.length === 0;
  }

  /** Why the client must be dismissed, if it has left too much unread. */
  get excess(): Refusal | undefined {
    const { unreadBytes, unreadEvents } = this.limits;
    const allowed = this.all.bytes > FULL_SESSIONS * unreadBytes ? Math.ceil(unreadBytes * SMALL_SHARE) : unreadBytes;
    if (this.bytes <= allowed && this.events <= unreadEvents) return undefined;
    const amount = this.bytes > allowed ? `${allowed} bytes` : `${unreadEvents} events`;
    return { reason: "SLOW_READER", message: `more than ${amount} are waiting for this client to read them` };
  }

  write(bytes: Buffer, events: number): void {
    const message = { bytes, events };
    this.count(message, 1);
    if (this.queue.push(message) === 1) this.call.sendMessage(bytes, this.written);
  }

  /** Ends the stream after what is queued. A client that doesn't read it in time gets only the status. */
  end(status?: StatusObject): void {
    this.close = () => this.call.sendStatus(status ?? { code: codes.OK, details: "OK" });
    if (this.queue.length === 0) this.discard();
    else this.farewell = setTimeout(() => this.discard(), FAREWELL_MS);
  }

  discard(): void {
    clearTimeout(this.farewell);
    for (const message of this.queue.splice(0)) this.count(message, -1);
    this.close?.();
    this.close = undefined;
  }

  private readonly written = (): void => {
    const message = this.queue.shift();
    if (message) this.count(message, -1);
    if (this.queue[0]) this.call.sendMessage(this.queue[0].bytes, this.written);
    else if (this.close) this.discard();
  };

  private count({ bytes, events }: Message, sign: 1 | -1): void {
    this.bytes += sign * bytes.length;
    this.all.bytes += sign * bytes.length;
    this.events += sign * events;
  }
}
