import type { Readable } from "node:stream";
import { SLICE_BYTES, splitRequest } from "./large-request.js";
import { decodeRequest, type DecodedRequest } from "./session-codec.js";
import type { Turns } from "./turns.js";

/** A stream's first request of a turn never waits if it is this small, as heartbeats and most releases are. */
const LIGHT_BYTES = 512;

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
  private parts: Iterator<DecodedRequest | undefined> | undefined;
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
    call.on("end", () => {
      this.isEnded = true;
      if (!this.parts) receiver.finish();
    });
  }

  /** Discards all that is unread, and all that comes later. */
  stop(): void {
    this.isStopped = true;
    this.parts = undefined;
  }

  private take(bytes: Buffer): void {
    if (this.isStopped) return void this.call.pause();
    const { hasTime, number } = this.turns;
    const isLight = bytes.length <= LIGHT_BYTES && this.lastTurn !== number;
    this.lastTurn = number;
    this.isCounted = false;
    const isWhole = bytes.length <= SLICE_BYTES;
    this.parts = isWhole ? whole(bytes) : splitRequest(bytes, this.maxResumed);
    if (isWhole && (hasTime || isLight)) {
      this.advance();
      this.parts = undefined;
    } else {
      this.call.pause();
      this.defer(Math.min(Math.max(bytes.length, LIGHT_BYTES), SLICE_BYTES), isWhole);
    }
  }

  private defer(bytes: number, isWhole: boolean): void {
    this.turns.defer(bytes, () => {
      if (this.advance() && !isWhole) return this.defer(bytes, false);
      this.parts = undefined;
      if (this.isEnded) this.receiver.finish();
      else this.call.resume();
    });
  }

  /** Returns whether the request may have more parts. */
  private advance(): boolean {
    let next: IteratorResult<DecodedRequest | undefined> | undefined;
    try {
      next = this.parts?.next();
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
