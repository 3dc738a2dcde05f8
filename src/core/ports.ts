// What the core needs from the layers around it. No callback is called synchronously unless it says so.
import type { Reason } from "../../clients/typescript/src/protocol/errors.js";
import type { Command, Response, Resume } from "../../clients/typescript/src/protocol/messages.js";
import type { Condition, Detail, Entry, Located, Operation, Result } from "../stores/store.js";

/** An anchor, with room reserved on it. */
export interface Berth {
  /** -Infinity once the anchor has ended. */
  vouchedUntil(): number;
  readonly isEnded: boolean;
  /** Gives back the room that came with `berthed`. */
  vacate(room: number): void;
}

export interface BerthRequest {
  readonly names: readonly string[];
  /** The anchor must be vouched for until then, because the client already trusts its session that long. */
  readonly neededUntilMs: number;
  berthed(berth: Berth, room: number): void;
}

/** `ended`: the anchor ended first. For an append, `missing` means that it didn't land and may be made anew. */
export type Outcome = Result | { readonly kind: "ended" };

/** How much an operation is needed. */
export interface Need {
  /** No grant is waiting for it, so it may wait a few milliseconds for a fuller batch. */
  readonly canLinger: boolean;
  /** It is one of a crowd, and those who ask for little may pass it. */
  readonly isBulk?: boolean;
  /** Asked just before it is sent. If true it never is, and its outcome is `missing`. */
  readonly isWithdrawn?: () => boolean;
}

/** The store, with batching and recovery hidden: every call is retried until it has a definite answer. */
export interface StorePort {
  readonly id: string;
  /** Of the anchor that the next claim would get. */
  vouchedUntil(): number;
  /** Whether new sessions can be given a useful lease. */
  readonly isHealthy: boolean;
  /** Whether every anchor that may be opened is full. */
  readonly isFull: boolean;
  /** How many operations wait to be sent. */
  readonly backlog: number;
  /** First come, first served; at once if there is room. */
  reserve(request: BerthRequest): void;
  /** A remove or a mark needs no berth, and outlives the one it is given. */
  submit(operation: Operation, berth: Berth | undefined, done: (outcome: Outcome) => void, need?: Need): void;
  read(name: string, done: (entries: Entry[]) => void): void;
  describe(name: string, entries: readonly Entry[], done: (details: (Detail | undefined)[]) => void): void;
  sync(done: () => void): void;
  listPins(done: (pins: Located[]) => void): void;
  watch(condition: Condition, hint: () => void): () => void;
  locate(name: string, entry?: Entry): string;
  /** Set by the core. */
  onAnchorEnded: (berth: Berth) => void;
}

/** The far end of a session. */
export interface Peer {
  /** The name of its API key, if it has one. Claims are also limited for each account. */
  readonly account?: string | undefined;
  mayLock(name: string): boolean;
  /** Runs `flush` when it is time for the next response: later, but by the end of this event-loop turn. */
  prompt(flush: () => void): void;
  send(response: Response): void;
  /** Ends the stream, after the `closed` event has been sent. */
  close(reason: Reason, message: string): void;
}

/** A command that couldn't be decoded. */
export interface Malformed {
  readonly kind: "malformed";
  readonly claimId: number;
  readonly reason: Reason;
  readonly message: string;
}

export interface Incoming {
  readonly resume?: Resume | undefined;
  readonly commands: readonly (Command | Malformed)[];
}

/** A claim, for metrics and displays. */
export interface ClaimView {
  readonly names: readonly string[];
  readonly owner: string;
  readonly fence: bigint;
  /** On the coordinator's clock. */
  readonly madeAtMs: number;
  readonly grantedAtMs: number | undefined;
}

/** Called on the hot path. */
export interface Observer {
  granted?(claim: ClaimView, waitedMs: number, wasQueued: boolean): void;
  /** A claim that was granted has ended, in whatever way. */
  freed?(claim: ClaimView, heldMs: number): void;
  lost?(claim: ClaimView, reason: Reason): void;
  busy?(claim: ClaimView): void;
  rejected?(reason: Reason): void;
}
