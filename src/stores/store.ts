import type { Clock } from "../../clients/typescript/src/protocol/clock.js";

/**
 * What a store does: it keeps one ordered queue of entries for each name. It never decides a grant, and knows nothing
 * of modes, timeouts or gRPC. Names are any well-formed Unicode of 1 to 512 bytes, compared byte for byte.
 *
 * Every promise settles in bounded time. A call that can't reach the store rejects, and its caller retries.
 */
export interface Store {
  /** Random, made when the store is first used, and the same for every coordinator on it. */
  readonly id: string;
  readonly limits: StoreLimits;

  /** Resolves once the anchor is vouched for. A store that may have forgotten leases waits them out first. */
  openAnchor(onEnded: () => void): Promise<Anchor>;

  /**
   * One atomic snapshot of a queue, by rising place. It shows at least every commit (on any anchor) and every `sync`
   * that this object had resolved before the call, and all that its earlier reads showed.
   */
  read(name: string): Promise<Entry[]>;

  /** The details of each entry, or undefined where it is gone. As fresh as `read`. */
  describe(name: string, entries: readonly Entry[]): Promise<(Detail | undefined)[]>;

  /** After this resolves, reads show all that any coordinator had committed before the call. */
  sync(): Promise<void>;

  /**
   * Calls `hint` once, never synchronously, when the condition holds, even if it held before the call or came true
   * during an outage. A hint may be spurious: it is only a reason to read. Returns a function that cancels it.
   */
  watch(condition: Condition, hint: () => void): () => void;

  /**
   * Up to `limit` names that start with `prefix` and come after the name `after` ("" for the start), in an order of
   * the store's own. Fewer than `limit` means that there are no more. Names whose queues are empty may be among them.
   */
  list(prefix: string, after: string, limit: number): Promise<string[]>;

  /** Every entry that has no anchor. Called every second or so. */
  listPins(): Promise<Located[]>;

  /** Where an operator finds a queue, or one of its entries, with the store's own tools. */
  locate(name: string, entry?: Entry): string;

  /** About how many bytes the path of one entry on this name takes, for `StoreLimits`. */
  weigh(name: string): number;

  /** Called after the anchors' `close`. Leaves no timer or socket behind, reachable or not. */
  close(): Promise<void>;
}

/** A coordinator's presence in the store. The store keeps it alive, and its entries die with it. */
export interface Anchor {
  /**
   * Until when, on `StoreOptions.clock`, nobody can see this anchor's entries die, whatever happens to the network or
   * the store. It never goes back. The caller gives the anchor up when this time passes, or at `onEnded`, which the
   * store calls once if it learns that the anchor is dead.
   */
  vouchedUntil(): number;

  /**
   * Applies the operations, each atomically and each with its own result. Appends take places and fences in the order
   * given, after those of earlier calls. No operation depends on another that is still in flight.
   *
   * A rejection means that the outcome is unknown: any of them may have been applied. Once a commit that was *called
   * after* the rejection has resolved (an empty one will do, so it must reach the store), the rest never will be.
   */
  commit(operations: readonly Operation[]): Promise<Result[]>;

  /** Ends the anchor and its entries. Never rejects; if the store is out of reach, the anchor is left to expire. */
  close(): Promise<void>;
}

export interface StoreLimits {
  readonly batchOperations: number;
  /** Of `weigh` plus data, over all the entries that a batch touches. */
  readonly batchBytes: number;
  /** For each anchor. */
  readonly batchesInFlight: number;
  /** A higher limit, for a batch that has all its `batchOperations`. For appends it is shared by all anchors. */
  readonly fullBatchesInFlight?: number;
  /** Of `weigh`, over the live entries of one anchor. */
  readonly anchorBytes: number;
  readonly anchors: number;
}

/** The id and the place together are an entry's exact identity. */
export interface Entry {
  /**
   * Chosen by the core: at most 64 of `A-Za-z0-9_.`. An entry made by another lock library has any id that starts
   * with `FOREIGN`, and comes first among entries of equal place.
   */
  readonly id: string;
  /** A safe integer. An append's place is above all in its queue; a move and a pin share the place they came from. */
  readonly place: number;
}

export const FOREIGN = "!";

export interface Located extends Entry {
  readonly name: string;
}

export interface Detail {
  /** 0 for a foreign entry. */
  readonly fence: bigint;
  /** As given to the append, move or pin. For a foreign entry, a few words on whose it is. */
  readonly data: string;
  /** As given to the latest mark. */
  readonly note?: string;
}

export type Operation = Append | Remove | Move | Pin | Mark;

/** Adds an entry with this id to the end of each queue, under the committing anchor. All get one fence. */
export interface Append {
  readonly kind: "append";
  readonly names: readonly string[];
  readonly id: string;
  readonly data: string;
}

/** Deletes an entry, whichever anchor it is under, and pins too. A foreign entry is refused. */
export interface Remove {
  readonly kind: "remove";
  readonly entry: Located;
}

/** Replaces all of `from`, or none, by entries under the committing anchor with the same place, fence and note. */
export interface Move {
  readonly kind: "move";
  readonly from: readonly Located[];
  readonly id: string;
  readonly fence: bigint;
  readonly data: string;
}

/** Adds an entry with no anchor beside each of `from`, with the same place and fence, if they all still exist. */
export interface Pin {
  readonly kind: "pin";
  readonly from: readonly Located[];
  readonly id: string;
  readonly fence: bigint;
  readonly data: string;
}

/** Sets an entry's note, whichever anchor it is under. A foreign entry is refused. */
export interface Mark {
  readonly kind: "mark";
  readonly entry: Located;
  readonly note: string;
}

export type Result =
  /** Of an append. The fence is above that of every earlier append on these names, and above the fence floor. */
  | { readonly kind: "placed"; readonly fence: bigint; readonly placements: readonly Placement[] }
  /** Of any other operation. */
  | { readonly kind: "done" }
  /** An entry that the operation names doesn't exist, and nothing was changed. */
  | { readonly kind: "missing" }
  /** The store won't do it (a quota, an access rule), and nothing was changed. */
  | { readonly kind: "refused"; readonly message: string };

/** Where an append put its entry in one queue, in the order of `names`. */
export interface Placement {
  readonly place: number;
  /**
   * What spares the core a read. `null`: nothing was ahead. An id: everything that was ahead is that entry (which may
   * be gone), or has a place no later than it in the same queue. `undefined`: the store can't tell.
   */
  readonly previous: string | null | undefined;
}

export interface Condition {
  readonly name: string;
  /**
   * `gone`: one of `entries` is absent. `touched`: the single entry is absent or has a note; there can be one of these
   * for every live entry, so they must be cheap. `changed`: the queue is not exactly `entries`, which may be none.
   */
  readonly until: "gone" | "touched" | "changed";
  readonly entries: readonly Entry[];
}

/** The part of a winston logger that stores and the core use. */
export type Log = Record<"debug" | "info" | "warn" | "error", (message: string, fields?: object) => void>;

export interface StoreOptions {
  readonly clock: Clock;
  readonly log: Log;
  /** How long an anchor outlives its coordinator's silence: 15 s by default. */
  readonly anchorTimeoutMs: number;
  /** From now on every fence, through any coordinator, is above this. 0 by default. */
  readonly fenceFloor: bigint;
  /** Takes the place of a password in the URL. */
  readonly password?: string | undefined;
}
