/** One field of an encoded protobuf message, as offsets into it. */
export interface Field {
  readonly number: number;
  readonly start: number;
  /** Where its value begins, after the tag and any length. */
  readonly body: number;
  readonly end: number;
  /** Of a varint. */
  readonly value: number;
}

/** Walks a message without decoding it. Any run of whole fields is a message too. Throws on one that is broken. */
export function* fields(bytes: Buffer): Generator<Field, void> {
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let scale = 1; scale < 2 ** 70 && at < bytes.length; scale *= 128) {
      const byte = bytes[at++] as number;
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new RangeError("a number is cut short");
  };
  while (at < bytes.length) {
    const start = at;
    const tag = varint();
    const type = tag & 7;
    const length = type === 2 ? varint() : type === 1 ? 8 : type === 5 ? 4 : type === 0 ? 0 : Infinity;
    const body = at;
    const value = type === 0 ? varint() : 0;
    at += length;
    if (at > bytes.length) throw new RangeError("a field is cut short");
    yield { number: tag >>> 3, start, body, end: at, value };
  }
}

/** Cuts a message into runs of whole fields, each of at most `size` bytes unless it is a single field. */
export function* slices(bytes: Buffer, size: number): Generator<Buffer, void> {
  let from = 0;
  for (const { start, end } of fields(bytes)) {
    if (end - from <= size || start === from) continue;
    yield bytes.subarray(from, start);
    from = start;
  }
  yield bytes.subarray(from);
}

/** Encodes a message of under 256 MiB as a field of another. */
export function nest(number: number, message: Buffer): Buffer {
  const length = [0, 7, 14].map((shift) => ((message.length >> shift) & 127) | 128);
  return Buffer.concat([Buffer.from([(number << 3) | 2, ...length, message.length >> 21]), message]);
}
