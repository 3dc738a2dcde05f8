// Field conversions that both ends of the wire need.
import type Long from "long";
import { tenure } from "../gen/locks.js";
import type { Reason } from "./errors.js";
import type { EntryInfo } from "./messages.js";

/** A decoded 64-bit field is exact, as two halves. */
type Wide = Long | number | null | undefined;

const { ClaimState, Mode, WatchState } = tenure.v1;
const halves = new DataView(new ArrayBuffer(8));

export function toBigInt(wide: Wide): bigint {
  if (!wide || typeof wide === "number") return BigInt(wide ?? 0);
  halves.setInt32(0, wide.high);
  halves.setInt32(4, wide.low);
  return halves.getBigInt64(0);
}

export function toLong(value: bigint): Long {
  halves.setBigInt64(0, value);
  // The encoder reads only these fields.
  return { high: halves.getInt32(0), low: halves.getInt32(4), unsigned: false } as Long;
}

/** Exact up to 2^53; anything larger comes out as an unsafe integer. */
export function toNumber(wide: Wide): number {
  if (!wide || typeof wide === "number") return wide ?? 0;
  // The sum is a float, which V8 would box in every object that keeps it.
  return wide.high === 0 && wide.low >= 0 ? wide.low : (wide.high >>> 0) * 2 ** 32 + (wide.low >>> 0);
}

/** As the proto spells it, which is also how a trailer carries it. */
export function spellReason(reason: Reason): `REASON_${Reason}` {
  return `REASON_${reason}`;
}

export function encodeReason(reason: Reason): tenure.v1.Reason {
  return tenure.v1.Reason[spellReason(reason)];
}

/** Takes its spelling or its number. A number from a newer proto has no name here. */
export function decodeReason(reason: string | number | null | undefined): Reason {
  const spelled = typeof reason === "string" ? reason : tenure.v1.Reason[reason ?? 0];
  return (spelled?.replace("REASON_", "") ?? "UNSPECIFIED") as Reason;
}

export const WIRE_MODES = {
  exclusive: Mode.MODE_EXCLUSIVE,
  shared: Mode.MODE_SHARED,
  semaphore: Mode.MODE_SEMAPHORE,
} as const;

export const WIRE_CLAIM_STATES = {
  sent: ClaimState.CLAIM_STATE_SENT,
  queued: ClaimState.CLAIM_STATE_QUEUED,
  held: ClaimState.CLAIM_STATE_HELD,
  ending: ClaimState.CLAIM_STATE_ENDING,
} as const;

export const WIRE_WATCH_STATES = {
  unknown: WatchState.WATCH_STATE_UNKNOWN,
  free: WatchState.WATCH_STATE_FREE,
  held: WatchState.WATCH_STATE_HELD,
} as const;

/** The name that one of the tables above has for a wire value. */
export function nameIn<Name extends string>(table: Record<Name, number>, value: unknown): Name | undefined {
  for (const name in table) if (table[name] === value) return name;
  return undefined;
}

export function encodeEntry(entry: EntryInfo): tenure.v1.IEntry {
  return { ...entry, mode: WIRE_MODES[entry.mode], fence: toLong(entry.fence) };
}

export function decodeEntry(entry: tenure.v1.IEntry): EntryInfo {
  return {
    name: entry.name ?? "",
    owner: entry.owner ?? "",
    mode: nameIn(WIRE_MODES, entry.mode) ?? "exclusive",
    limit: entry.limit ?? 0,
    permits: entry.permits ?? 0,
    fence: toBigInt(entry.fence),
    value: entry.value ?? "",
    coordinator: entry.coordinator ?? "",
    queuedAtMs: toNumber(entry.queuedAtMs),
    heldMs: entry.heldMs ? toNumber(entry.heldMs) : undefined,
    path: entry.path ?? "",
    lingering: entry.lingering ?? false,
    revoked: entry.revoked ?? false,
  };
}
