import type { tenure } from "../gen/locks.js";
import type { EntryInfo } from "./messages.js";

type Unprefixed<T> = T extends `REASON_${infer Name}` ? Name : never;

/** The proto's `Reason`, without its prefix. */
export type Reason = Unprefixed<keyof typeof tenure.v1.Reason>;

/** Whether the lock was ever held, and so whether guarded work may have run. */
export type LockErrorCode = "NOT_ACQUIRED" | "LOCK_LOST";

export interface LockErrorOptions extends ErrorOptions {
  code?: LockErrorCode;
  holders?: readonly EntryInfo[];
}

/** Every failure of Tenure's. Test `reason` or `code`, never the message. */
export class LockError extends Error {
  override readonly name = "LockError";
  readonly code: LockErrorCode;
  /** Who held the lock, when the reason is BUSY. */
  readonly holders: readonly EntryInfo[];

  constructor(
    readonly reason: Reason,
    message: string,
    options: LockErrorOptions = {},
  ) {
    super(message, options);
    this.code = options.code ?? "NOT_ACQUIRED";
    this.holders = options.holders ?? [];
  }
}
