import type { Readable } from "node:stream";
import { SLICE_BYTES, splitRequest } from "./large-request.js";
import { decodeRequest, type DecodedRequest } from "./session-codec.js";
import type { Turns } from "./turns.js";

/** In each turn this much of a stream goes ahead of the floods, which is enough for the heartbeats and releases of most. */
const LIGHT_BYTES = 1024;
/** What even an empty request counts for. */
const LEAST_BYTES = 32;

type Parts = Iterator<DecodedRequest | undefined>;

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
  /** Whether the stream is paused behind a request that waits for its share. */
  private isDeferring = false;
  private isCounted = false;
  private lastTurn = -1;
  private isEnded = false;
  private isStopped = false;

  constructor(
    private readonly call: Readable,
    private readonly turns: Turns,
    private readonly maxResumed: number,
    private readonly receiver: Receiver,
  ) {
    // grpc-js has no setting for this, and would keep 16 messages of any size behind a paused stream.
    (call as unknown as { _readableState: { highWaterMark: number } })._readableState.highWaterMark = 1;
    call.on("data", (bytes: Buffer) => this.take(bytes));
    call.on("end", () =>
      this.afterPaced(() => {
        this.isEnded = true;
        if (!this.isDeferring) receiver.finish();
      }),
    );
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

  private take(bytes: Buffer): void {
    if (this.isStopped) return void this.call.pause();
    const { turns } = this;
    const isWhole = bytes.length <= SLICE_BYTES;
    const parts = isWhole ? whole(bytes) : splitRequest(bytes, this.maxResumed);
    if (isWhole && turns.hasTime) return this.receiveWhole(parts);
    if (this.isLight(bytes)) {
      this.paced++;
      return turns.pace(() => {
        this.paced--;
        this.receiveWhole(parts);
      });
    }
    this.call.pause();
    this.isDeferring = true;
    const share = Math.min(Math.max(bytes.length, LIGHT_BYTES), SLICE_BYTES);
    const step = (): void => {
      if (this.advance(parts) && !isWhole) return turns.defer(share, step);
      this.isDeferring = this.isCounted = false;
      if (this.isEnded) this.receiver.finish();
      else this.call.resume();
    };
    this.afterPaced(() => turns.defer(share, step));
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

  private receiveWhole(parts: Parts): void {
    this.advance(parts);
    this.isCounted = false;
  }

  /** Returns whether the request may have more parts. */
  private advance(parts: Parts): boolean {
    if (this.isStopped) return false;
    let next: IteratorResult<DecodedRequest | undefined> | undefined;
    try {
      next = parts.next();
    } catch (error) {
      this.receiver.fail(error as Error);
    }
    if (!next || next.done) return false;
    if (!next.value) return true;
    if (!this.isCounted) this.received++;
    this.isCounted = true;
    this.receiver.receive(next.value);
    return true;
  }
}

function* whole(bytes: Buffer): Generator<DecodedRequest, void> {
  yield decodeRequest(bytes);
}
