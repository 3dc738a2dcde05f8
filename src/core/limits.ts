import type { Reason } from "../../clients/typescript/src/protocol/errors.js";
import { MAX_DELAY_MS } from "../../clients/typescript/src/protocol/clock.js";
import type { Acquire, Open } from "../../clients/typescript/src/protocol/messages.js";

/** For one coordinator. */
export interface Limits {
  readonly sessions: number;
  readonly claimsPerSession: number;
  /** For each API key. */
  readonly claimsPerAccount: number;
  /** On one name. */
  readonly waiters: number;
  /** Operations waiting for the store, past which new claims are refused. */
  readonly backlog: number;
}

export const DEFAULT_LIMITS: Limits = {
  sessions: 50_000,
  claimsPerSession: 20_000,
  claimsPerAccount: 250_000,
  waiters: 50_000,
  backlog: 20_000,
};

// The protocol's own limits.
export const DEFAULT_TTL_MS = 10_000;
export const MIN_TTL_MS = 500;
export const MAX_TTL_MS = 300_000;
export const MAX_NAME_BYTES = 512;
export const MAX_NAMES = 32;
export const MAX_NAMES_BYTES = 4096;
export const MAX_VALUE_BYTES = 1024;
export const MAX_LABEL_BYTES = 256;
export const MAX_SEMAPHORE = 1_000_000;
export const MAX_MIN_HOLD_MS = 7 * 24 * 3600 * 1000;

export interface Refusal {
  readonly reason: Reason;
  readonly message: string;
}

export function checkOpen({ ttlMs, owner }: Open): Refusal | undefined {
  if (ttlMs !== 0 && (ttlMs < MIN_TTL_MS || ttlMs > MAX_TTL_MS)) {
    return invalid(`the ttl must be from ${MIN_TTL_MS} to ${MAX_TTL_MS} ms, not ${ttlMs}`);
  }
  return checkText("the owner", owner, MAX_LABEL_BYTES);
}

export function checkAcquire(acquire: Acquire): Refusal | undefined {
  const { waitMs = 0, maxHoldMs, minHoldMs } = acquire;
  if (waitMs > MAX_DELAY_MS) return invalid(`wait_ms is at most ${MAX_DELAY_MS}; leave it out to wait without limit`);
  if (maxHoldMs > MAX_DELAY_MS) return invalid(`max_hold_ms is at most ${MAX_DELAY_MS}`);
  if (minHoldMs > MAX_MIN_HOLD_MS) return invalid(`min_hold_ms is at most ${MAX_MIN_HOLD_MS} (7 days)`);
  return checkNames(acquire.names) ?? checkMode(acquire) ?? checkText("the value", acquire.value, MAX_VALUE_BYTES);
}

export function checkName(name: string): Refusal | undefined {
  if (name === "") return { reason: "INVALID_NAME", message: "a lock name can't be empty" };
  return checkText("a lock name", name, MAX_NAME_BYTES, "INVALID_NAME");
}

export function checkText(
  what: string,
  text: string,
  maxBytes: number,
  reason: Reason = "INVALID_ARGUMENT",
): Refusal | undefined {
  if (text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes) return undefined;
  return { reason, message: `${what} is at most ${maxBytes} bytes of UTF-8, not ${Buffer.byteLength(text)}` };
}

function checkNames(names: readonly string[]): Refusal | undefined {
  if (names.length === 0 || names.length > MAX_NAMES) {
    return { reason: "INVALID_NAME", message: `a claim takes 1 to ${MAX_NAMES} names, not ${names.length}` };
  }
  for (const name of names) {
    const refusal = checkName(name);
    if (refusal) return refusal;
  }
  return names.length === 1
    ? undefined
    : checkText("the sum of a claim's names", names.join(""), MAX_NAMES_BYTES, "INVALID_NAME");
}

function checkMode({ mode, limit, permits }: Acquire): Refusal | undefined {
  if (mode !== "semaphore") {
    return limit || permits ? invalid(`limit and permits are for a semaphore, and this claim is ${mode}`) : undefined;
  }
  if (limit < 1 || limit > MAX_SEMAPHORE)
    return invalid(`a semaphore's limit is from 1 to ${MAX_SEMAPHORE}, not ${limit}`);
  return permits > limit ? invalid(`${permits} permits can never fit a limit of ${limit}`) : undefined;
}

export function invalid(message: string): Refusal {
  return { reason: "INVALID_ARGUMENT", message };
}
