import type { Clock } from "../../clients/typescript/src/protocol/clock.js";
import type { EntryInfo } from "../../clients/typescript/src/protocol/messages.js";
import type { Entry, Located, Placement } from "../stores/store.js";
import type { Guarded } from "./guard.js";
import { entryKey, Line, type Slot, type Spot } from "./line.js";
import { Lookout } from "./lookout.js";
import type { Berth, Outcome, StorePort } from "./ports.js";

/** Enough waiters to keep the lock busy for a round trip to the store. */
const BACKED_UP = 8;

/** What a queue tells the claim behind a spot, and asks of it. */
export interface Occupant extends Guarded {
  /** The grant rule lets this spot hold. It may be said again. */
  admitted(): void;
  /** The entry is gone from the store. `entries` is the read that showed it. */
  vanished(spot: OwnSpot, entries: readonly Entry[]): void;
  describe(spot: OwnSpot): EntryInfo;
}

export interface OwnSpot extends Spot {
  readonly queue: Queue;
  readonly occupant: Occupant;
  readonly previous: Placement["previous"];
  /** Set once its entry is watched. */
  unwatch: (() => void) | undefined;
}

interface Removal {
  readonly entry: Located;
  readonly isHandoff: boolean;
  isDone: boolean;
  readonly done: () => void;
}

/** What has happened since a read was sent, and so may be missing from it. */
interface Reading {
  readonly waiting: (() => void)[];
  readonly entered: Set<OwnSpot>;
  readonly removed: Entry[];
  isOutdated: boolean;
}

/**
 * This coordinator's view of one name. The line may hold entries that are gone, but never lacks one that stands ahead
 * of a spot. So an entry leaves it only by its client's release, by our own successful delete, or by a read.
 */
export class Queue {
  line = new Line<OwnSpot>();
  /** The claims that use this queue. It is dropped with the last of them. */
  users = 0;
  /** The line is complete up to this entry, which may have left it since. */
  private lastId: string | undefined;
  /** Spots with unknown entries ahead of them. */
  private unplaced: Set<OwnSpot> | undefined;
  private readonly removals: Removal[] = [];
  private reading: Reading | undefined;
  private nextReading: (() => void)[] | undefined;
  /** Something may have been removed from outside, so nothing is admitted until that many reads have been taken in. */
  private suspectForReads = 0;
  private lookout: Lookout | undefined;

  constructor(
    readonly name: string,
    private readonly store: StorePort,
    private readonly clock: Clock,
  ) {}

  /** Whether some spot's place is unknown, and no read is on its way to find it. */
  get needsRead(): boolean {
    return Boolean(this.unplaced?.size) && !this.reading;
  }

  get isSuspect(): boolean {
    return this.suspectForReads > 0;
  }

  /** Whether the next few grants are all handoffs within this coordinator, which don't wait for the store. */
  get isBackedUp(): boolean {
    const { head, length, holderCount, hasStrangers } = this.line;
    const isOurTurn = !hasStrangers || (head?.spot !== undefined && head.mode.kind === "exclusive");
    return isOurTurn && length - holderCount >= BACKED_UP;
  }

  /** Takes in a committed entry. With `isUrgent`, its place is read at once even if it needn't be yet. */
  enter(spot: OwnSpot, isUrgent: boolean): void {
    if (this.reading || !this.link(spot)) {
      this.reading?.entered.add(spot);
      (this.unplaced ??= new Set()).add(spot);
      if (isUrgent || (!this.reading && (spot.previous === null || this.line.hasStranger(spot.entry)))) this.refresh();
    }
    this.review();
  }

  /**
   * Takes a spot out. Only the client's own word allows a handoff: after any other ending, the claim may have been
   * resumed elsewhere and hold there, so its entry stays in the line until it is known to be gone.
   */
  leave(spot: OwnSpot, isHandoff: boolean): void {
    this.unplaced?.delete(spot);
    if (spot.slot) {
      if (!isHandoff) this.addBeside(spot, spot.entry);
      this.line.unseat(spot);
    }
    this.review();
  }

  /** Calls `done` when this delete and all earlier ones on the name have committed: only then is the lock free. */
  remove(entry: Located, berth: Berth | undefined, isHandoff: boolean, done: () => void, isBulk = false): void {
    const removal: Removal = { entry, isHandoff, isDone: false, done };
    this.removals.push(removal);
    const removed = ({ kind }: Outcome): void => {
      removal.isDone = true;
      // An entry that was missing may have been moved, and a read from before the move must still count it.
      if (kind === "done" || isHandoff) this.reading?.removed.push(entry);
      if (kind !== "done") this.suspect();
      else if (!isHandoff) {
        this.line.removeStranger(entry);
        this.review();
      }
      while (this.removals[0]?.isDone) this.removals.shift()?.done();
    };
    this.store.submit({ kind: "remove", entry }, berth, removed, { canLinger: isHandoff && this.isBackedUp, isBulk });
  }

  /** Takes in a committed pin. */
  pinned(spot: OwnSpot, pin: Entry): void {
    if (this.reading) this.reading.isOutdated = true;
    if (spot.slot) this.addBeside(spot, pin);
  }

  suspect(): void {
    this.suspectForReads = this.reading ? 2 : 1;
    this.refresh();
  }

  /** Calls `done` when the line reflects a read that began after this call. */
  refresh(done?: () => void): void {
    this.nextReading ??= [];
    if (done) this.nextReading.push(done);
    if (!this.reading) this.read();
  }

  close(): void {
    this.lookout?.stop();
  }

  private addBeside(spot: OwnSpot, entry: Entry): void {
    this.line.addStranger(spot.slot as Slot<OwnSpot>, entry);
    this.lookout?.added(entry);
  }

  /** Puts a spot at the end of the line, if its append proves that nothing unknown is ahead of it. */
  private link(spot: OwnSpot): boolean {
    if (spot.previous === null && this.line.spotCount === 0) {
      if (this.line.length > 0) this.line = new Line();
    } else if (spot.previous === undefined || spot.previous !== this.lastId) {
      return false;
    }
    this.line.append(spot);
    this.lastId = spot.entry.id;
    return true;
  }

  private review(): void {
    if (this.isSuspect) return;
    const { line } = this;
    for (let slot; (slot = line.admitNext());) slot.spot?.occupant.admitted();
    if (line.hasStrangers || this.unplaced?.size) this.lookout ??= new Lookout(this, this.store, this.clock);
    this.lookout?.review();
  }

  private read(): void {
    const reading: Reading = { waiting: this.nextReading ?? [], entered: new Set(), removed: [], isOutdated: false };
    this.reading = reading;
    this.nextReading = undefined;
    this.store.read(this.name, (entries) => {
      if (reading.isOutdated) {
        this.nextReading = [...reading.waiting, ...(this.nextReading ?? [])];
        this.suspectForReads = Math.min(this.suspectForReads, 1);
        return this.read();
      }
      if (this.suspectForReads > 0) this.suspectForReads--;
      const vanished = this.rebuild(entries, reading);
      this.reading = undefined;
      // What a spot was moved to is a stranger that the present watch doesn't know.
      if (vanished.length > 0) this.lookout?.unwatch();
      for (const spot of vanished) spot.occupant.vanished(spot, entries);
      this.review();
      for (const done of reading.waiting) done();
      if (this.nextReading && !this.reading) this.read();
    });
  }

  /** Returns the spots that the read should have shown, and didn't. */
  private rebuild(entries: readonly Entry[], reading: Reading): OwnSpot[] {
    const spots = new Map<string, OwnSpot>();
    for (const { spot } of this.line.slots()) if (spot) spots.set(entryKey(spot.entry), spot);
    for (const spot of this.unplaced ?? []) spots.set(entryKey(spot.entry), spot);
    for (const spot of spots.values()) spot.slot = undefined;
    const left = new Set(reading.removed.map(entryKey));
    for (const { entry, isHandoff } of this.removals) if (isHandoff) left.add(entryKey(entry));

    const present = left.size === 0 ? entries : entries.filter((entry) => !left.has(entryKey(entry)));
    this.line = Line.of(present, (entry) => spots.get(entryKey(entry)));
    this.lastId = entries.at(-1)?.id;
    this.unplaced?.clear();
    const vanished: OwnSpot[] = [];
    for (const spot of spots.values()) {
      if (spot.slot) continue;
      if (!reading.entered.has(spot)) vanished.push(spot);
      else if (!this.link(spot)) this.unplaced?.add(spot);
    }
    return vanished;
  }
}
