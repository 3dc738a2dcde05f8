// Field conversions that both ends of the wire need.
import type { Long } from "@grpc/proto-loader";
import type { Entry, Entry__Output } from "../gen/tenure/v1/Entry.js";
import type { Reason__Output as WireReason } from "../gen/tenure/v1/Reason.js";
import type { Reason } from "./errors.js";
import type { EntryInfo, ModeName } from "./messages.js";

const halves = new DataView(new ArrayBuffer(8));

export function toBigInt(long: Long | undefined): bigint {
  if (!long) return 0n;
  halves.setInt32(0, long.high);
  halves.setInt32(4, long.low);
  return halves.getBigInt64(0);
}

export function toLong(value: bigint): Long {
  halves.setBigInt64(0, value);
  // The encoder reads only these fields.
  return { high: halves.getInt32(0), low: halves.getInt32(4), unsigned: false } as Long;
}

/** Exact up to 2^53; anything larger comes out as an unsafe integer. */
export function toNumber(long: Long | undefined): number {
  return long ? (long.high >>> 0) * 2 ** 32 + (long.low >>> 0) : 0;
}

export function encodeReason(reason: Reason): WireReason {
  return `REASON_${reason}`;
}

/** A value from a newer proto arrives as a number. */
export function decodeReason(reason: string | number | undefined): Reason {
  return typeof reason === "string" ? (reason.replace("REASON_", "") as Reason) : "UNSPECIFIED";
}

export const WIRE_MODES = { exclusive: "MODE_EXCLUSIVE", shared: "MODE_SHARED", semaphore: "MODE_SEMAPHORE" } as const;

export const MODES: Partial<Record<string, ModeName>> = {
  MODE_EXCLUSIVE: "exclusive",
  MODE_SHARED: "shared",
  MODE_SEMAPHORE: "semaphore",
};

export const WIRE_CLAIM_STATES = {
  sent: "CLAIM_STATE_SENT",
  queued: "CLAIM_STATE_QUEUED",
  held: "CLAIM_STATE_HELD",
  ending: "CLAIM_STATE_ENDING",
} as const;

export const WIRE_WATCH_STATES = {
  unknown: "WATCH_STATE_UNKNOWN",
  free: "WATCH_STATE_FREE",
  held: "WATCH_STATE_HELD",
} as const;

/** The name that one of the tables above has for a wire value. */
export function nameIn<Name extends string>(table: Record<Name, string>, value: unknown): Name | undefined {
  return (Object.keys(table) as Name[]).find((name) => table[name] === value);
}

export function encodeEntry(entry: EntryInfo): Entry {
  return { ...entry, mode: WIRE_MODES[entry.mode], fence: toLong(entry.fence) };
}

export function decodeEntry(entry: Entry__Output): EntryInfo {
  return {
    name: entry.name ?? "",
    owner: entry.owner ?? "",
    mode: MODES[entry.mode ?? ""] ?? "exclusive",
    limit: entry.limit ?? 0,
    permits: entry.permits ?? 0,
    fence: toBigInt(entry.fence),
    value: entry.value ?? "",
    coordinator: entry.coordinator ?? "",
    queuedAtMs: toNumber(entry.queuedAtMs),
    heldMs: entry.heldMs && toNumber(entry.heldMs),
    path: entry.path ?? "",
    lingering: entry.lingering ?? false,
    revoked: entry.revoked ?? false,
  };
}
