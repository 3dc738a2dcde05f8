import type { Entry, Located } from "../stores/store.js";
import { parseId, type EntryId } from "./entry-format.js";
import { EXCLUSIVE, Holders, type Mode } from "./grant-rule.js";

/** One entry of a claim that this coordinator serves. */
export interface Spot {
  readonly entry: Located;
  readonly mode: Mode;
  /** Unset until what is ahead of it is known, and after it has left. */
  slot: Slot | undefined;
}

/** One claim's place. It has several entries when a pin stands beside the claim's own, and counts once. */
export class Slot<Own extends Spot = Spot> {
  ahead: Slot<Own> | undefined;
  behind: Slot<Own> | undefined;
  isAdmitted = false;
  spot: Own | undefined;
  /** The entries here that no local claim stands for. */
  strangers: readonly Entry[] = NONE;

  constructor(readonly mode: Mode) {}
}

const NONE: readonly Entry[] = [];

export function entryKey({ id, place }: Entry): string {
  return `${id}@${place}`;
}

/** A queue in order, with its holders worked out as it changes, so that a handoff costs the same at any length. */
export class Line<Own extends Spot = Spot> {
  head: Slot<Own> | undefined;
  tail: Slot<Own> | undefined;
  /** The first slot that hasn't been admitted. */
  blocked: Slot<Own> | undefined;
  length = 0;
  spotCount = 0;
  private readonly holders = new Holders();
  private strangers: Map<string, Slot<Own>> | undefined;

  /** `take` gives the local spot for an entry, if there is one. */
  static of<Own extends Spot>(entries: readonly Entry[], take?: (entry: Entry) => Own | undefined): Line<Own> {
    const line = new Line<Own>();
    let twins: { id: EntryId | undefined; slot: Slot<Own> }[] = [];
    let place = NaN;
    for (const entry of entries) {
      if (entry.place !== place) twins = [];
      place = entry.place;
      const id = parseId(entry.id);
      let slot = id && twins.find((twin) => twin.id?.session === id.session && twin.id.claimId === id.claimId)?.slot;
      if (!slot) twins.push({ id, slot: (slot = line.push(id?.mode ?? EXCLUSIVE)) });
      const spot = slot.spot ? undefined : take?.(entry);
      if (spot) line.seat(slot, spot);
      else line.addStranger(slot, entry);
    }
    return line;
  }

  get holderCount(): number {
    return this.holders.count;
  }

  get hasStrangers(): boolean {
    return Boolean(this.strangers?.size);
  }

  /** From the head. */
  *slots(): Generator<Slot<Own>, void> {
    for (let slot = this.head; slot; slot = slot.behind) yield slot;
  }

  /** Runs the grant rule on the first blocked slot, and returns the slot if it now holds. */
  admitNext(): Slot<Own> | undefined {
    const slot = this.blocked;
    if (!slot || !this.holders.admit(slot.mode)) return undefined;
    slot.isAdmitted = true;
    this.blocked = slot.behind;
    return slot;
  }

  append(spot: Own): void {
    this.seat(this.push(spot.mode), spot);
  }

  unseat(spot: Own): void {
    const slot = spot.slot as Slot<Own>;
    spot.slot = slot.spot = undefined;
    this.spotCount--;
    this.tidy(slot);
  }

  hasStranger(entry: Entry): boolean {
    return this.strangers?.has(entryKey(entry)) ?? false;
  }

  addStranger(slot: Slot<Own>, entry: Entry): void {
    if (this.hasStranger(entry)) return;
    slot.strangers = [...slot.strangers, entry];
    (this.strangers ??= new Map()).set(entryKey(entry), slot);
  }

  removeStranger(entry: Entry): void {
    const slot = this.strangers?.get(entryKey(entry));
    if (!slot) return;
    this.strangers?.delete(entryKey(entry));
    slot.strangers = slot.strangers.filter(({ id }) => id !== entry.id);
    this.tidy(slot);
  }

  private push(mode: Mode): Slot<Own> {
    const slot = new Slot<Own>(mode);
    slot.ahead = this.tail;
    if (this.tail) this.tail.behind = slot;
    else this.head = slot;
    this.tail = slot;
    this.blocked ??= slot;
    this.length++;
    return slot;
  }

  private seat(slot: Slot<Own>, spot: Own): void {
    slot.spot = spot;
    spot.slot = slot;
    this.spotCount++;
  }

  private tidy(slot: Slot<Own>): void {
    if (slot.spot || slot.strangers.length > 0) return;
    if (slot.ahead) slot.ahead.behind = slot.behind;
    else this.head = slot.behind;
    if (slot.behind) slot.behind.ahead = slot.ahead;
    else this.tail = slot.ahead;
    if (this.blocked === slot) this.blocked = slot.behind;
    if (slot.isAdmitted) this.holders.remove(slot.mode);
    // A dead slot in the old generation would otherwise get every later one promoted.
    slot.ahead = slot.behind = undefined;
    this.length--;
  }
}
