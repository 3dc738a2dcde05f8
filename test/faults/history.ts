/** The host's monotonic clock, which all its processes share. */
export function nowMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export interface Ask {
  names: string[];
  shared?: boolean;
  limit?: number;
  permits?: number;
  waitMs?: number;
  minHoldMs?: number;
  maxHoldMs?: number;
}

/** One line of a history. `claim` is unique in a run, and fences are decimal text. */
export type Fact = { at: number } & (
  | { kind: "asked"; claim: string; worker: string; resumable: boolean; ask: Ask }
  | { kind: "queued" | "releasing"; claim: string }
  | { kind: "granted"; claim: string; fence: string }
  // The holder's own deadline, each time it changes.
  | { kind: "trusts"; claim: string; until: number }
  | { kind: "failed" | "lost"; claim: string; reason: string }
  // The resource's answers.
  | { kind: "wrote"; claim: string; name: string; value: number }
  | { kind: "fenced"; claim: string; name: string }
  // The worker's streams were broken, which releases an ordinary session's locks before it can know.
  | { kind: "cut"; worker: string }
  | { kind: "forced"; fence: string }
  | { kind: "fault"; fault: string }
);
