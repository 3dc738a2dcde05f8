// Between the session stream's wire messages and the core's. The decoder validates nothing, so this does.
import type { tenure } from "../../../clients/typescript/src/gen/locks.js";
import type {
  Acquire,
  Command,
  Event,
  Open,
  Response,
  Resume,
} from "../../../clients/typescript/src/protocol/messages.js";
import { locksService, MAX_REQUEST_BYTES } from "../../../clients/typescript/src/protocol/service.js";
import * as wire from "../../../clients/typescript/src/protocol/wire.js";
import { invalid, MAX_NAMES, type Refusal } from "../../core/limits.js";
import type { Incoming, Malformed } from "../../core/ports.js";

export interface DecodedRequest extends Incoming {
  readonly open: Open;
}

const NOT_UTF8: Refusal = { reason: "INVALID_NAME", message: "a lock name must be valid UTF-8" };

/** The decoder turns bad bytes into U+FFFD, which would make different names one. A true U+FFFD is in the message. */
export function checkUtf8(name: string, message: Buffer): Refusal | undefined {
  return name.includes("\uFFFD") && !message.includes(name) ? NOT_UTF8 : undefined;
}

export function checkSize(bytes: number): Refusal | undefined {
  if (bytes <= MAX_REQUEST_BYTES) return undefined;
  const message = `a request is at most ${MAX_REQUEST_BYTES} bytes, not ${bytes}; send fewer or smaller commands in one`;
  return { reason: "MESSAGE_TOO_LARGE", message };
}

/** `bytes` may be a slice of a request of `requestBytes`. */
export function decodeRequest(bytes: Buffer, requestBytes = bytes.length): DecodedRequest {
  const excess = checkSize(requestBytes);
  const { open, resume, commands } = locksService.Session.requestDeserialize(bytes);
  return {
    open: { ttlMs: open?.ttlMs ?? 0, owner: open?.owner ?? "", resumable: open?.resumable ?? false },
    resume: resume ? decodeResume(resume as tenure.v1.Resume, bytes) : undefined,
    commands: commands.map((command) => decodeCommand(command, bytes, excess)),
  };
}

function decodeCommand(
  { acquire, cancel, release }: tenure.v1.ICommand,
  bytes: Buffer,
  excess: Refusal | undefined,
): Command | Malformed {
  const claimId = wire.toNumber((acquire ?? release ?? cancel)?.claimId);
  if (Number(!acquire) + Number(!cancel) + Number(!release) !== 2) {
    return { kind: "malformed", claimId, ...invalid("a command is exactly one of acquire, cancel and release") };
  }
  if (!acquire) return { kind: release ? "release" : "cancel", claimId };
  const refusal = excess ?? checkAcquire(acquire, bytes);
  return refusal ? { kind: "malformed", claimId, ...refusal } : decodeAcquire(acquire);
}

function checkAcquire({ mode, names }: tenure.v1.IAcquire, bytes: Buffer): Refusal | undefined {
  if (mode && !wire.nameIn(wire.WIRE_MODES, mode)) return invalid(`there is no mode ${mode}`);
  // The core refuses too many names without a search for each.
  return names && names.length <= MAX_NAMES && names.some((name) => checkUtf8(name, bytes)) ? NOT_UTF8 : undefined;
}

function decodeAcquire(acquire: tenure.v1.IAcquire): Acquire {
  return {
    kind: "acquire",
    claimId: wire.toNumber(acquire.claimId),
    // The decoder's array has room for 17, which every held lock would keep.
    names: acquire.names?.slice() ?? [],
    waitMs: acquire.waitMs ?? undefined,
    mode: wire.nameIn(wire.WIRE_MODES, acquire.mode) ?? (acquire.limit ? "semaphore" : "exclusive"),
    limit: acquire.limit ?? 0,
    permits: acquire.permits ?? 0,
    maxHoldMs: acquire.maxHoldMs ?? 0,
    minHoldMs: acquire.minHoldMs ?? 0,
    value: acquire.value ?? "",
    brief: acquire.brief ?? false,
  };
}

function decodeResume({ token, epoch, claims }: tenure.v1.Resume, bytes: Buffer): Resume {
  return {
    token,
    epoch,
    claims: claims.map(({ acquire, state, fence, heldMs }) => ({
      // With no names, a malformed claim is refused alone.
      acquire: decodeAcquire(!acquire || checkAcquire(acquire, bytes) ? { ...acquire, names: [] } : acquire),
      state: wire.nameIn(wire.WIRE_CLAIM_STATES, state) ?? "queued",
      fence: wire.toBigInt(fence),
      heldMs: heldMs ?? 0,
    })),
  };
}

export function encodeResponse({ events, received, validForMs }: Response): Buffer {
  return locksService.Session.responseSerialize({ events: events.map(encodeEvent), received, validForMs });
}

function encodeEvent(event: Event): tenure.v1.IEvent {
  switch (event.kind) {
    case "granted":
      return { granted: { claimId: event.claimId, fence: wire.toLong(event.fence) } };
    case "released":
      return { released: event };
    case "queued":
    case "busy":
      return { [event.kind]: { ...event, holders: event.holders.map(wire.encodeEntry) } };
    case "lost":
    case "rejected":
    case "closed":
      return { [event.kind]: { ...event, reason: wire.encodeReason(event.reason) } };
    default:
      return { [event.kind]: event };
  }
}
