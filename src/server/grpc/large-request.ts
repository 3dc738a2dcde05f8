import type { ResumedClaim } from "../../../clients/typescript/src/protocol/messages.js";
import { MAX_REQUEST_BYTES } from "../../../clients/typescript/src/protocol/service.js";
import type { Malformed } from "../../core/ports.js";
import { fields, nest, slices } from "./fields.js";
import { checkSize, decodeRequest, type DecodedRequest } from "./session-codec.js";

/** A request up to this size is decoded and carried out in one step. */
export const SLICE_BYTES = 16 * 1024;
/** Walking past fields costs far less than carrying them out. */
const SCAN_BYTES = 8 * SLICE_BYTES;
/** A message field that is repeated is merged, which is the same as joining its bytes. */
const MAX_PIECES = 16;

// The fields of SessionRequest.
const OPEN = 1;
const COMMANDS = 2;
const RESUME = 3;

type Steps<Result> = Generator<DecodedRequest | undefined, Result>;

/**
 * Decodes a large request as a series of small ones, the first with its `open` and `resume`. It yields nothing where
 * it only offers a pause. Decoded whole, 16 MiB could be millions of commands, and seconds with no heartbeat answered.
 */
export function* splitRequest(bytes: Buffer, maxResumed: number): Steps<void> {
  const found = new Map<number, Buffer[]>([
    [OPEN, []],
    [RESUME, []],
  ]);
  for (const slice of slices(bytes, SCAN_BYTES)) {
    for (const { number, body, end } of fields(slice)) {
      const count = found.get(number)?.push(slice.subarray(body, end)) ?? 0;
      if (count > MAX_PIECES)
        throw new RangeError(`open and resume each come at most ${MAX_PIECES} times in a request`);
    }
    yield;
  }
  const [opening, resume] = [...found.values()].map((pieces) =>
    pieces.length > 1 ? Buffer.concat(pieces) : pieces[0],
  );
  const { open } = decodeNested(OPEN, opening ?? Buffer.alloc(0));
  yield { open, commands: [], resume: resume && (yield* decodeResume(resume, maxResumed)) };
  for (const slice of slices(bytes, SLICE_BYTES)) {
    const isGiant = slice.length > MAX_REQUEST_BYTES;
    yield { open, commands: isGiant ? refuseGiant(slice, bytes.length) : decodeRequest(slice, bytes.length).commands };
  }
}

function* decodeResume(bytes: Buffer, most: number): Steps<DecodedRequest["resume"]> {
  const whole = { token: new Uint8Array() as Uint8Array, epoch: 0, claims: [] as ResumedClaim[] };
  for (const slice of slices(bytes, SLICE_BYTES)) {
    const { token, epoch, claims } = decodeNested(RESUME, slice).resume ?? whole;
    if (token.length > 0) whole.token = token;
    whole.epoch = epoch || whole.epoch;
    if (whole.claims.push(...claims) > most) throw new RangeError(`a resume lists at most ${most} claims`);
    yield;
  }
  return whole;
}

function decodeNested(number: number, bytes: Buffer): DecodedRequest {
  if (bytes.length > MAX_REQUEST_BYTES) throw new RangeError(`a field is over ${MAX_REQUEST_BYTES} bytes`);
  return decodeRequest(nest(number, bytes));
}

/** A command that is over the limit by itself is read only as far as its claim id, which encoders put first. */
function refuseGiant(slice: Buffer, requestBytes: number): Malformed[] {
  const [command] = fields(slice);
  const refusal = checkSize(requestBytes);
  if (command?.number !== COMMANDS || !refusal) return [];
  const [kind] = fields(slice.subarray(command.body));
  const [first] = kind ? fields(slice.subarray(command.body + kind.body, command.body + kind.end)) : [];
  return [{ kind: "malformed", claimId: first?.number === 1 ? first.value : 0, ...refusal }];
}
