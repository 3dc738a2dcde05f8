// Between the session stream's wire messages and the core's. The decoder validates nothing, so this does.
import type { Acquire__Output } from "../../../clients/typescript/src/gen/tenure/v1/Acquire.js";
import type { Command__Output } from "../../../clients/typescript/src/gen/tenure/v1/Command.js";
import type { Event as WireEvent } from "../../../clients/typescript/src/gen/tenure/v1/Event.js";
import type { Resume__Output } from "../../../clients/typescript/src/gen/tenure/v1/Resume.js";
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
    resume: resume && decodeResume(resume, bytes),
    commands: commands.map((command) => decodeCommand(command, bytes, excess)),
  };
}

function decodeCommand(
  { acquire, cancel, release }: Command__Output,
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

function checkAcquire({ mode, names }: Acquire__Output, bytes: Buffer): Refusal | undefined {
  if (typeof mode === "number") return invalid(`there is no mode ${mode}`);
  // The core refuses too many names without a search for each.
  return names.length <= MAX_NAMES && names.some((name) => checkUtf8(name, bytes)) ? NOT_UTF8 : undefined;
}

function decodeAcquire(acquire: Acquire__Output): Acquire {
  return {
    kind: "acquire",
    claimId: wire.toNumber(acquire.claimId),
    // The decoder's array has room for 17, which every held lock would keep.
    names: acquire.names.slice(),
    waitMs: acquire.waitMs,
    mode: (acquire.mode && wire.MODES[acquire.mode]) ?? (acquire.limit ? "semaphore" : "exclusive"),
    limit: acquire.limit ?? 0,
    permits: acquire.permits ?? 0,
    maxHoldMs: acquire.maxHoldMs ?? 0,
    minHoldMs: acquire.minHoldMs ?? 0,
    value: acquire.value ?? "",
    brief: acquire.brief ?? false,
  };
}

function decodeResume({ token, epoch, claims }: Resume__Output, bytes: Buffer): Resume {
  return {
    token: token ?? new Uint8Array(),
    epoch: epoch ?? 0,
    claims: claims.map(({ acquire = { names: [] }, ...claim }) => ({
      // With no names, a malformed claim is refused alone.
      acquire: decodeAcquire(checkAcquire(acquire, bytes) ? { ...acquire, names: [] } : acquire),
      state: wire.nameIn(wire.WIRE_CLAIM_STATES, claim.state) ?? "queued",
      fence: wire.toBigInt(claim.fence),
      heldMs: claim.heldMs ?? 0,
    })),
  };
}

export function encodeResponse({ events, received, validForMs }: Response): Buffer {
  return locksService.Session.responseSerialize({ events: events.map(encodeEvent), received, validForMs });
}

function encodeEvent(event: Event): WireEvent {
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
