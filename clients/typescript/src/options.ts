import { hostname, userInfo } from "node:os";
import type { Credentials } from "./grpc/channel.js";
import { MAX_DELAY_MS } from "./protocol/clock.js";
import { LockError } from "./protocol/errors.js";
import type { Acquire, EntryInfo, Open } from "./protocol/messages.js";

/** Far above the protocol's limits, which the coordinator applies, and far below what would break the stream. */
const MAX_CLAIM_CHARS = 64 * 1024;

export interface ConnectOptions extends Credentials {
  /** How long the session may be silent before it loses its locks: 500 to 300,000; 10,000 by default. */
  readonly ttlMs?: number | undefined;
  /** Shown to those who inspect a lock; user@host:pid by default. */
  readonly owner?: string | undefined;
  /** Keep locks through a broken stream or a dead coordinator. A crash then frees them only when the lease ends. */
  readonly resumable?: boolean | undefined;
  /** How long `connect` looks for a coordinator; 5,000 by default. */
  readonly connectTimeoutMs?: number | undefined;
}

export interface AcquireOptions {
  /** Give up after this long, with the reason BUSY. No limit by default. */
  readonly waitMs?: number | undefined;
  /** Gives up the wait, with the reason CANCELLED. It has no effect on a lock that was granted. */
  readonly signal?: AbortSignal | undefined;
  /** Hold together with other shared claims. */
  readonly shared?: boolean | undefined;
  /** Make the name a semaphore of this size. */
  readonly limit?: number | undefined;
  /** How much of `limit` to take; 1 by default. */
  readonly permits?: number | undefined;
  /** Lose the lock this long after the grant, even while heartbeats go on. */
  readonly maxHoldMs?: number | undefined;
  /** Keep the name taken this long after the grant, even after a release or a crash. */
  readonly minHoldMs?: number | undefined;
  /** Shown to those who watch or inspect the name. */
  readonly value?: string | undefined;
  /** Called once if the claim has to wait. */
  readonly onQueued?: ((queue: { ahead: number; holders: readonly EntryInfo[] }) => void) | undefined;
}

export function defaultOwner(): string {
  return `${userName()}@${hostname()}:${process.pid}`;
}

function userName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container can run under a uid that has no name.
    return String(process.getuid?.());
  }
}

export function toOpen({ ttlMs, owner, resumable }: ConnectOptions): Open {
  return { ttlMs: positiveMs("ttlMs", ttlMs), owner: String(owner ?? defaultOwner()), resumable: resumable ?? false };
}

/** Refuses what the wire would silently change: it wraps numbers around, and mends broken strings. */
export function toAcquire(name: string | readonly string[], options: AcquireOptions): Omit<Acquire, "claimId"> {
  const names = (Array.isArray(name) ? name : [name]).map(checkName);
  const { waitMs, shared, limit, value = "" } = options;
  if (typeof value !== "string" || value.length > MAX_CLAIM_CHARS)
    throw invalid("value must be a string of at most 1,024 bytes");
  if (names.reduce((chars, each) => chars + each.length + 1, 0) > MAX_CLAIM_CHARS) {
    throw new LockError("INVALID_NAME", "a claim takes at most 32 names, of 4,096 bytes together");
  }
  if (shared && limit !== undefined) throw invalid("give shared or limit, not both");
  return {
    kind: "acquire",
    names,
    waitMs: waitMs === undefined || waitMs === Infinity ? undefined : whole("waitMs", Math.ceil(waitMs), 0),
    mode: shared ? "shared" : limit === undefined ? "exclusive" : "semaphore",
    limit: whole("limit", limit, 1),
    permits: whole("permits", options.permits, 1),
    maxHoldMs: options.maxHoldMs === Infinity ? 0 : positiveMs("maxHoldMs", options.maxHoldMs),
    minHoldMs: whole("minHoldMs", options.minHoldMs && Math.ceil(options.minHoldMs), 0),
    value,
    brief: !options.onQueued,
  };
}

export function checkName(name: unknown): string {
  if (typeof name !== "string" || !name.isWellFormed()) {
    throw new LockError("INVALID_NAME", "a lock name must be a string of well-formed Unicode");
  }
  if (name.length > MAX_CLAIM_CHARS) throw new LockError("INVALID_NAME", "a lock name is at most 512 bytes");
  return name;
}

export function positiveMs(field: string, ms: number | undefined): number {
  return whole(field, ms && Math.ceil(ms), 1);
}

/** An absent number is 0, as on the wire. */
export function whole(field: string, value: number | undefined, least: number): number {
  if (value === undefined) return 0;
  if (Number.isInteger(value) && value >= least && value <= MAX_DELAY_MS) return value;
  throw invalid(`${field} must be a whole number from ${least} to ${MAX_DELAY_MS}, not ${value}`);
}

function invalid(message: string): LockError {
  return new LockError("INVALID_ARGUMENT", message);
}
