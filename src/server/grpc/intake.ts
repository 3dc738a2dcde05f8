import type { ServerInterceptingCallInterface } from "@grpc/grpc-js";
import { SLICE_BYTES, splitRequest } from "./large-request.js";
import { decodeRequest, type DecodedRequest } from "./session-codec.js";
import type { Turns } from "./turns.js";

/** In each turn this much of a stream goes ahead of the floods, which is enough for the heartbeats and releases of most. */
const LIGHT_BYTES = 1024;
/** What even an empty request counts for. */
const LEAST_BYTES = 32;

/** A whole request, or the steps of a large one. */
type Parts = Buffer | Iterator<DecodedRequest | undefined>;

export interface Receiver {
  /** A request, or a part of a large one. */
  receive(part: DecodedRequest): void;
  /** A request couldn't be decoded. */
  fail(error: Error): void;
  /** The client has half-closed, and all that it sent has been received. */
  finish(): void;
}

/** Reads a session's requests no faster than its share of the event loop allows. The rest stays with the client. */
export class Intake {
  /** How many requests have been received, at least in part. */
  received = 0;
  /** How many light requests wait. */
  private paced = 0;
  private allowance = 0;
  private isReading = false;
  private wantsMore = false;
  private isCounted = false;
  private lastTurn = -1;
  private isStopped = false;

  constructor(
    private readonly call: Pick<ServerInterceptingCallInterface, "startRead">,
    private readonly turns: Turns,
    private readonly maxResumed: number,
    private readonly receiver: Receiver,
  ) {}

  /** Asks for one more request, which may come at once. A loop, since thousands can be ready. */
  read(): void {
    this.wantsMore = true;
    if (this.isReading) return;
    this.isReading = true;
    while (this.wantsMore && !this.isStopped) {
      this.wantsMore = false;
      this.call.startRead();
    }
    this.isReading = false;
  }

  /** Discards all that is unread, and all that comes later. */
  stop(): void {
    this.isStopped = true;
  }

  /** Runs what follows the stream's end. When thousands end at once, the heartbeats of the others go first. */
  lastly(task: () => void): void {
    if (this.turns.hasTime) task();
    else this.afterPaced(() => this.turns.defer(LIGHT_BYTES, task));
  }

  /** What `read` asked for. */
  take(bytes: Buffer): void {
    if (this.isStopped) return;
    const { turns } = this;
    const isWhole = bytes.length <= SLICE_BYTES;
    if (isWhole && turns.hasTime) this.receiveWhole(bytes);
    else if (this.isLight(bytes)) {
      this.paced++;
      turns.pace(() => {
        this.paced--;
        this.receiveWhole(bytes);
      });
    } else return this.defer(bytes.length, isWhole ? bytes : splitRequest(bytes, this.maxResumed));
    this.read();
  }

  /** Comes in place of a request when the client has half-closed. */
  end(): void {
    this.afterPaced(() => this.receiver.finish());
  }

  /** Nothing more is read until this request has had its share. */
  private defer(length: number, parts: Parts): void {
    const share = Math.min(Math.max(length, LIGHT_BYTES), SLICE_BYTES);
    const step = (): void => {
      if (this.advance(parts)) return this.turns.defer(share, step);
      this.isCounted = false;
      this.read();
    };
    this.afterPaced(() => this.turns.defer(share, step));
  }

  /** Charges the request to the stream's allowance, which each turn renews unless what it paid for still waits. */
  private isLight(bytes: Buffer): boolean {
    if (this.paced === 0 && this.lastTurn !== this.turns.number) this.allowance = LIGHT_BYTES;
    this.lastTurn = this.turns.number;
    return (this.allowance -= Math.max(bytes.length, LEAST_BYTES)) >= 0;
  }

  private afterPaced(task: () => void): void {
    if (this.paced === 0) task();
    else this.turns.pace(task);
  }

  private receiveWhole(bytes: Buffer): void {
    this.advance(bytes);
    this.isCounted = false;
  }

  /** Returns whether the request may have more parts. */
  private advance(parts: Parts): boolean {
    if (this.isStopped) return false;
    let next: IteratorResult<DecodedRequest | undefined, DecodedRequest | undefined> | undefined;
    try {
      next = "next" in parts ? parts.next() : { done: true, value: decodeRequest(parts) };
    } catch (error) {
      this.receiver.fail(error as Error);
    }
    if (next?.value) {
      if (!this.isCounted) this.received++;
      this.isCounted = true;
      this.receiver.receive(next.value);
    }
    return next?.done === false;
  }
}
