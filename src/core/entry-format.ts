// What the core writes into a store. Every later release has to read it.
//
//   id:    <session>.<claim>.<epoch>.<mode>[.r<attempt> | .m<min hold ms>]      numbers in base 36
//   mode:  x (exclusive), s (shared), or <permits>_<limit>
//   data:  JSON, see `EntryData`
//
// The id holds all that the grant rule needs, so that listing a queue is enough to decide.
import { createHash } from "node:crypto";
import { FOREIGN } from "../stores/store.js";
import { EXCLUSIVE, SHARED, type Mode } from "./grant-rule.js";

export interface EntryId {
  readonly session: string;
  readonly claimId: number;
  readonly epoch: number;
  readonly mode: Mode;
  /** Above 0 in a pin: the entry with no anchor that keeps a name taken for `min_hold`. */
  readonly minHoldMs: number;
}

export interface EntryData {
  readonly owner: string;
  readonly coordinator: string;
  readonly queuedAtMs: number;
  readonly value: string;
  /** All the names of a claim that has several. */
  readonly names: readonly string[] | undefined;
}

/** The store sees only this hash, so reading the store gives nobody the power to resume. */
export function sessionKey(token: Uint8Array): string {
  return BigInt(`0x${createHash("sha256").update(token).digest("hex").slice(0, 24)}`).toString(36);
}

export function formatId(session: string, claimId: number, epoch: number, mode: Mode): string {
  return `${session}.${claimId.toString(36)}.${epoch.toString(36)}.${formatMode(mode)}`;
}

/** An append that seemed not to land may have landed and been moved since, so its id is never used again. */
export function retryId(id: string, attempt: number): string {
  return attempt === 0 ? id : `${id}.r${attempt.toString(36)}`;
}

export function pinId(id: string, minHoldMs: number): string {
  return `${id}.m${minHoldMs.toString(36)}`;
}

export function formatMode({ kind, permits, limit }: Mode): string {
  if (kind === "semaphore") return `${permits.toString(36)}_${limit.toString(36)}`;
  return kind === "shared" ? "s" : "x";
}

const ID = /^(\w+)\.(\w+)\.(\w+)\.(?:([xs])|([\da-z]+)_([\da-z]+))(?:\.m(\w+)|\.r\w+)?$/;

/** Undefined for another library's entry, which counts as exclusive. */
export function parseId(id: string): EntryId | undefined {
  const match = ID.exec(id);
  if (!match) return undefined;
  const number = (group: number): number => parseInt(match[group] ?? "0", 36);
  const simple = match[4] && (match[4] === "s" ? SHARED : EXCLUSIVE);
  const mode = simple || { kind: "semaphore", permits: number(5), limit: number(6) };
  return { session: match[1] as string, claimId: number(2), epoch: number(3), mode, minHoldMs: number(7) };
}

let formatted: { readonly from: EntryData; readonly text: string } | undefined;

/** The claims of one request mostly have the same data, and then share one string. */
export function formatData(data: EntryData): string {
  if (formatted && isSameData(formatted.from, data)) return formatted.text;
  const { owner, coordinator, queuedAtMs, value, names } = data;
  const text = JSON.stringify({ o: owner, c: coordinator, t: queuedAtMs, v: value || undefined, n: names });
  formatted = { from: data, text };
  return text;
}

function isSameData(a: EntryData, b: EntryData): boolean {
  const isSameClaimant = a.owner === b.owner && a.coordinator === b.coordinator;
  return isSameClaimant && a.queuedAtMs === b.queuedAtMs && a.value === b.value && a.names === b.names;
}

/** Data that isn't ours, or was edited by hand, is shown as the owner. */
export function parseData(id: string, data: string): EntryData {
  let fields: Record<string, unknown> = { o: data.slice(0, 256) };
  try {
    if (!id.startsWith(FOREIGN)) fields = { ...JSON.parse(data) };
  } catch {
    // Shown as it is.
  }
  const { o = "", c = "", t, v = "", n } = fields;
  const names = Array.isArray(n) ? n.map(String) : undefined;
  return { owner: String(o), coordinator: String(c), queuedAtMs: Number(t) || 0, value: String(v), names };
}
