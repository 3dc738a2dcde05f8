/** ZooKeeper's encoding: big-endian integers, and strings that follow their length. */

const INITIAL_BYTES = 16 * 1024;
const KEPT_BYTES = 1024 * 1024;
const MINUS = "-".charCodeAt(0);
const ZERO = "0".charCodeAt(0);

/** Gathers any number of requests, to go in one write. */
export class Writer {
  private buffer = Buffer.allocUnsafe(INITIAL_BYTES);
  length = 0;

  int(value: number): this {
    this.reserve(4);
    this.length = this.buffer.writeInt32BE(value, this.length);
    return this;
  }

  bool(value: boolean): this {
    this.reserve(1);
    this.buffer[this.length++] = value ? 1 : 0;
    return this;
  }

  text(value: string): this {
    this.reserve(4 + 3 * value.length);
    const start = this.length;
    this.length += 4 + this.buffer.write(value, start + 4);
    return this.measure(start);
  }

  /** With no length in front. */
  bytes(value: Buffer): this {
    this.reserve(value.length);
    this.buffer.set(value, this.length);
    this.length += value.length;
    return this;
  }

  /** Sets the integer at `start` to the number of bytes written after it. */
  measure(start: number): this {
    this.buffer.writeInt32BE(this.length - start - 4, start);
    return this;
  }

  /** Returns a copy of what was written, and starts again. */
  take(): Buffer {
    const bytes = Buffer.from(this.buffer.subarray(0, this.length));
    if (this.buffer.length > KEPT_BYTES) this.buffer = Buffer.allocUnsafe(INITIAL_BYTES);
    this.length = 0;
    return bytes;
  }

  private reserve(bytes: number): void {
    if (this.length + bytes <= this.buffer.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.length + bytes));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }
}

/** Throws when it runs off the end of its frame. */
export class Reader {
  constructor(
    private readonly frame: Buffer,
    private offset: number,
  ) {}

  skip(bytes: number): this {
    this.offset += bytes;
    return this;
  }

  int(): number {
    this.offset += 4;
    return this.frame.readInt32BE(this.offset - 4);
  }

  /** Exact for a zxid until the 2,097,152nd election, where fences run out too. */
  long(): number {
    return this.int() * 2 ** 32 + (this.int() >>> 0);
  }

  bool(): boolean {
    return this.frame.readUInt8(this.offset++) !== 0;
  }

  /** A null reads as empty. */
  text(): string {
    const bytes = Math.max(0, this.int());
    this.offset += bytes;
    return this.frame.toString("utf8", this.offset - bytes, this.offset);
  }

  /** Reads a text that has a whole number, perhaps negative, after its first `prefixBytes`. */
  numberAfter(prefixBytes: number): number {
    const bytes = this.int();
    const start = this.offset + prefixBytes;
    const isNegative = this.frame.readUInt8(start) === MINUS;
    this.offset += bytes;
    let value = 0;
    for (let at = start + Number(isNegative); at < this.offset; at++)
      value = 10 * value + this.frame.readUInt8(at) - ZERO;
    return isNegative ? -value : value;
  }

  texts(): string[] {
    const texts: string[] = [];
    for (let left = this.int(); left > 0; left--) texts.push(this.text());
    return texts;
  }
}

/** Cuts the bytes of one connection into frames, each with its length in front. */
export class Framer {
  private chunks: Buffer[] = [];
  private held = 0;
  private needed = 4;

  push(chunk: Buffer, onFrame: (frame: Buffer) => void): void {
    this.chunks.push(chunk);
    this.held += chunk.length;
    if (this.held < this.needed) return;
    let rest = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    for (;;) {
      this.needed = rest.length < 4 ? 4 : 4 + rest.readUInt32BE(0);
      if (rest.length < this.needed) break;
      onFrame(rest.subarray(0, this.needed));
      rest = rest.subarray(this.needed);
    }
    this.chunks = rest.length > 0 ? [rest] : [];
    this.held = rest.length;
  }
}
