import { writeSync } from "node:fs";
import { LockError, type Reason } from "../../clients/typescript/src/protocol/errors.js";
import { inert } from "./text.js";

/** From sysexits.h and the shell. */
export const EXIT = {
  no: 1,
  usage: 64,
  unreachable: 69,
  internal: 70,
  busy: 75,
  lost: 76,
  notAllowed: 77,
  notExecutable: 126,
  notFound: 127,
} as const;

const BY_REASON: Partial<Record<Reason, number>> = {
  INVALID_NAME: EXIT.usage,
  INVALID_ARGUMENT: EXIT.usage,
  MESSAGE_TOO_LARGE: EXIT.usage,
  LIMIT_MISMATCH: EXIT.usage,
  WRONG_STORE: EXIT.usage,
  BUSY: EXIT.busy,
  UNAUTHENTICATED: EXIT.notAllowed,
  PERMISSION_DENIED: EXIT.notAllowed,
  STORE_REFUSED: EXIT.notAllowed,
};

/** Ends a command with one line and an exit code. */
export class Failure extends Error {
  constructor(
    readonly exitCode: number,
    message: string,
  ) {
    super(message);
  }
}

/** Tells the user what went wrong, and returns the exit code for it. */
export function explain(error: unknown): number {
  say(error instanceof Error ? error.message : String(error));
  if (error instanceof LockError) return BY_REASON[error.reason] ?? EXIT.unreachable;
  return error instanceof Failure ? error.exitCode : EXIT.internal;
}

/** One line on standard error. */
export function say(message: string): void {
  try {
    writeSync(2, `tenure: ${inert(message)}\n`);
  } catch {
    // Nobody is reading, which must not change the exit code or keep a lock from being released.
  }
}
