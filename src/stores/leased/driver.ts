import type { Detail, Entry, Located, Operation, Result, StoreLimits } from "../store.js";

/** The version of the keys or tables. A coordinator refuses a store with another. */
export const LAYOUT = 1;

/** The heartbeat count of a condemned anchor, which never beats or commits again. */
export const DEAD = -1;

/**
 * The storage under a `LeasedStore`: a server that has atomic writes but no sessions of its own.
 *
 * One counter gives each append its place, and its fence is that place plus the store's base. A call that takes an
 * `epoch` rejects, having done nothing, unless the store's gate is `gate(epoch, server)` for the server that it reached.
 */
export interface Driver {
  readonly limits: StoreLimits;
  /** Whether a store with no marker may have had one a moment ago. */
  readonly forgets: boolean;
  /** The range of pauses between looks at a queue that has waiters. */
  readonly poll: { readonly minMs: number; readonly maxMs: number };

  /** Called at least once a second while all is well. Rejects if the server is unfit for locks. */
  survey(): Promise<Survey>;
  /** Does nothing unless the marker is still `change.expected`. */
  replaceMarker(change: MarkerChange): Promise<void>;

  createAnchor(epoch: string, anchor: string, timeoutMs: number): Promise<void>;
  /** Raises the heartbeat count. False if the anchor is dead. */
  beat(epoch: string, anchor: string): Promise<boolean>;
  /** Condemns an anchor, if its count is still `beats` when that is given, and then deletes it with its entries. */
  reap(epoch: string, anchor: string, beats?: number): Promise<void>;
  commit(epoch: string, batch: Batch): Promise<Result[]>;

  read(epoch: string, names: readonly string[]): Promise<Entry[][]>;
  describe(epoch: string, entries: readonly Located[]): Promise<(Detail | undefined)[]>;
  states(epoch: string, entries: readonly Located[]): Promise<EntryState[]>;
  /** Changes when an entry is marked, or removed by hand or through another anchor. Far cheaper than `states` of all. */
  disturbances(epoch: string): Promise<string>;
  list(epoch: string, prefix: string, after: string, limit: number): Promise<string[]>;
  listPins(epoch: string): Promise<Located[]>;
  locate(name: string, entry?: Entry): string;

  /** Reports, if it can, the places of entries that were removed, moved or marked. Some may be missed. */
  listen?(onChanged: (place: number) => void): void;
  /** Reports, if it can, that a foreign holder of the name has let go. Returns a function that stops it. */
  listenForeign?(name: string, onReleased: () => void): () => void;

  close(): void;
}

export type EntryState = "absent" | "present" | "marked";

export interface Survey {
  /** Changes whenever the data may have been taken from elsewhere. */
  readonly server: string;
  /** Names the server's latest promotion from replica to primary; "" if none is known. */
  readonly promotion: string;
  /** "" if there is none. */
  readonly marker: string;
  readonly counter: number;
  readonly anchors: readonly AnchorRecord[];
}

export interface AnchorRecord {
  readonly id: string;
  readonly timeoutMs: number;
  readonly beats: number;
}

export interface MarkerChange {
  readonly expected: string;
  readonly marker: string;
  /** "" shuts it. */
  readonly gate: string;
  readonly base: bigint;
  readonly longestMs: number;
  /** Begins an epoch: condemns every anchor, and raises the counter to this and to the server's time in microseconds. */
  readonly restartAt: number | undefined;
}

/** Rejected whole unless the anchor lives, has applied no batch numbered as high, and the counter has reached `seen`. */
export interface Batch {
  readonly anchor: string;
  readonly number: number;
  readonly seen: number;
  readonly operations: readonly Operation[];
}

export const DONE: Result = { kind: "done" };
export const MISSING: Result = { kind: "missing" };

export function gate(epoch: string, server: string): string {
  return `${epoch}@${server}`;
}

export function gateShut(): Error {
  return new Error("the store may have lost data, and is waiting out the leases that it could have forgotten");
}

export function checkLayout(found: unknown): void {
  if (Number(found) === LAYOUT) return;
  throw new Error(
    `its layout is version ${Number(found)}, and this Tenure knows only ${LAYOUT}; run a matching Tenure`,
  );
}
