// The messages of locks.proto as plain data. The proto says what each field means.
import type { Reason } from "./errors.js";

export type ModeName = "exclusive" | "shared" | "semaphore";

export interface Open {
  readonly ttlMs: number;
  readonly owner: string;
  readonly resumable: boolean;
}

export interface Acquire {
  readonly kind: "acquire";
  readonly claimId: number;
  readonly names: readonly string[];
  readonly waitMs: number | undefined;
  readonly mode: ModeName;
  readonly limit: number;
  readonly permits: number;
  readonly maxHoldMs: number;
  readonly minHoldMs: number;
  readonly value: string;
  readonly brief: boolean;
}

export type Command = Acquire | { readonly kind: "cancel" | "release"; readonly claimId: number };

export interface ResumedClaim {
  readonly acquire: Acquire;
  readonly state: "sent" | "queued" | "held" | "ending";
  readonly fence: bigint;
  readonly heldMs: number;
}

export interface Resume {
  readonly token: Uint8Array;
  readonly epoch: number;
  readonly claims: readonly ResumedClaim[];
}

export interface Request {
  readonly open?: Open | undefined;
  readonly resume?: Resume | undefined;
  readonly commands: readonly Command[];
}

/** A claim's place in the queue of one name. */
export interface EntryInfo {
  readonly name: string;
  readonly owner: string;
  readonly mode: ModeName;
  readonly limit: number;
  readonly permits: number;
  readonly fence: bigint;
  readonly value: string;
  readonly coordinator: string;
  /** By its coordinator's wall clock; 0 if unknown. */
  readonly queuedAtMs: number;
  /** Known only to the coordinator that serves it. */
  readonly heldMs: number | undefined;
  readonly path: string;
  readonly lingering: boolean;
  readonly revoked: boolean;
}

export interface Opened {
  readonly kind: "opened";
  readonly storeId: string;
  readonly coordinator: string;
  readonly token: Uint8Array;
  readonly ttlMs: number;
}

export type ClaimEvent = { readonly claimId: number } & (
  | { readonly kind: "queued"; readonly ahead: number; readonly holders: readonly EntryInfo[] }
  | { readonly kind: "granted"; readonly fence: bigint }
  | { readonly kind: "busy"; readonly holders: readonly EntryInfo[] }
  | { readonly kind: "released" }
  | { readonly kind: "lost" | "rejected"; readonly reason: Reason; readonly message: string }
);

export type Event =
  | Opened
  | ClaimEvent
  | { readonly kind: "draining"; readonly timeoutMs: number }
  | { readonly kind: "resumed" }
  | { readonly kind: "closed"; readonly reason: Reason; readonly message: string };

export interface Response {
  readonly events: readonly Event[];
  readonly received: number;
  readonly validForMs: number;
}

/** Who holds a name. `unknown` means that there may or may not be a holder. */
export interface LockState {
  readonly state: "unknown" | "free" | "held";
  readonly holders: readonly EntryInfo[];
}

export interface Inspection {
  readonly holders: readonly EntryInfo[];
  readonly waiters: readonly EntryInfo[];
  readonly holderCount: number;
  readonly waiterCount: number;
  readonly path: string;
}

export interface LockSummary {
  readonly name: string;
  readonly holderCount: number;
  readonly waiterCount: number;
  readonly holder: EntryInfo | undefined;
}

export interface LockPage {
  readonly locks: readonly LockSummary[];
  /** Empty on the last page. */
  readonly nextPageToken: string;
}

export interface Revocation {
  /** Only the holder with this fence. */
  readonly fence?: bigint | undefined;
  /** Free the lock at once, while its holder may still be at work. */
  readonly force?: boolean | undefined;
  readonly why?: string | undefined;
  /** By default user@host:pid. */
  readonly who?: string | undefined;
}
