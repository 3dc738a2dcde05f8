import { Metadata, status, type StatusObject } from "@grpc/grpc-js";
import type { Reason } from "../../../clients/typescript/src/protocol/errors.js";
import { REASON_TRAILER } from "../../../clients/typescript/src/protocol/service.js";
import { spellReason } from "../../../clients/typescript/src/protocol/wire.js";
import type { Refusal } from "../../core/limits.js";

const CODES: Partial<Record<Reason, status>> = {
  INVALID_NAME: status.INVALID_ARGUMENT,
  INVALID_ARGUMENT: status.INVALID_ARGUMENT,
  UNAUTHENTICATED: status.UNAUTHENTICATED,
  PERMISSION_DENIED: status.PERMISSION_DENIED,
  MESSAGE_TOO_LARGE: status.INVALID_ARGUMENT,
  OVERLOADED: status.RESOURCE_EXHAUSTED,
  SLOW_READER: status.RESOURCE_EXHAUSTED,
  STORE_UNAVAILABLE: status.UNAVAILABLE,
  SHUTTING_DOWN: status.UNAVAILABLE,
  STORE_REFUSED: status.FAILED_PRECONDITION,
};

export function toStatus({ reason, message }: Refusal): StatusObject {
  const metadata = new Metadata();
  metadata.set(REASON_TRAILER, spellReason(reason));
  return { code: CODES[reason] ?? status.ABORTED, details: message, metadata };
}
