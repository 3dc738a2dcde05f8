import { ChurnMap } from "../../../clients/typescript/src/protocol/churn-map.js";
import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import type { Condition, Entry, Located, Placement } from "../store.js";

export interface Stored extends Located {
  readonly fence: bigint;
  readonly data: string;
  /** Unset in a pin. */
  readonly anchor: object | undefined;
  note: string | undefined;
  watches: Set<Watch> | undefined;
}

/** An entry's links in its queue, and to the next entry of any queue with the same place. */
interface Link {
  readonly stored: Stored;
  readonly queue: Queue;
  ahead: Link | undefined;
  behind: Link | undefined;
  twin: Link | undefined;
}

interface Watch {
  readonly until: Condition["until"];
  fire(): void;
}

interface Queue {
  /** The entry that was added last. */
  tail: Link | undefined;
  length: number;
  lastAppended: string | undefined;
}

/** Queues in memory, and the watches on them. */
export class Queues {
  readonly pins = new Set<Stored>();
  /** How many entries have an anchor. */
  anchored = 0;
  private readonly queues = new ChurnMap<string, Queue>();
  /** Not by id, because V8 interns each string that a map is given, which would cost more than the rest of a commit. */
  private readonly byPlace = new ChurnMap<number, Link>();
  private readonly nameWatches = new Map<string, Set<Watch>>();

  constructor(private readonly clock: Clock) {}

  names(): Iterable<string> {
    return this.queues.keys();
  }

  entries(name: string): Stored[] {
    const entries: Stored[] = [];
    for (let link = this.queues.get(name)?.tail; link; link = link.ahead) entries.push(link.stored);
    return entries.reverse().sort((a, b) => a.place - b.place);
  }

  find(name: string, { id, place }: Entry): Stored | undefined {
    let link = this.byPlace.get(place);
    while (link && !(link.stored.id === id && link.stored.name === name)) link = link.twin;
    return link?.stored;
  }

  append(stored: Stored): Placement {
    const ahead = this.queues.get(stored.name);
    const previous = ahead ? ahead.lastAppended : null;
    this.add(stored).lastAppended = stored.id;
    return { place: stored.place, previous };
  }

  add(stored: Stored): Queue {
    let queue = this.queues.get(stored.name);
    if (!queue) this.queues.set(stored.name, (queue = { tail: undefined, length: 0, lastAppended: undefined }));
    const link = { stored, queue, ahead: queue.tail, behind: undefined, twin: this.byPlace.get(stored.place) };
    this.byPlace.set(stored.place, link);
    if (queue.tail) queue.tail.behind = link;
    queue.tail = link;
    queue.length++;
    if (stored.anchor) this.anchored++;
    else this.pins.add(stored);
    this.changed(stored.name);
    return queue;
  }

  remove(stored: Stored): void {
    const link = this.unlist(stored);
    const { queue, ahead, behind } = link;
    if (ahead) ahead.behind = behind;
    if (behind) behind.ahead = ahead;
    else queue.tail = ahead;
    // A dead link in the old generation would otherwise get every later one promoted.
    link.ahead = link.behind = undefined;
    if (--queue.length === 0) this.queues.delete(stored.name);
    if (stored.anchor) this.anchored--;
    else this.pins.delete(stored);
    for (const watch of stored.watches ?? []) watch.fire();
    this.changed(stored.name);
  }

  removeAnchor(anchor: object): void {
    for (const name of this.queues.keys()) {
      for (const stored of this.entries(name)) if (stored.anchor === anchor) this.remove(stored);
    }
  }

  mark(stored: Stored, note: string): void {
    stored.note = note;
    for (const watch of stored.watches ?? []) if (watch.until === "touched") watch.fire();
  }

  watch({ name, until, entries }: Condition, hint: () => void): () => void {
    const found = entries.map((entry) => this.find(name, entry));
    const sets =
      until === "changed"
        ? [this.nameWatches.get(name) ?? new Set<Watch>()]
        : found.flatMap((stored) => (stored ? [(stored.watches ??= new Set())] : []));
    let isCancelled = false;
    const detach = (): void => {
      for (const set of sets) set.delete(watch);
      if (this.nameWatches.get(name)?.size === 0) this.nameWatches.delete(name);
    };
    const watch: Watch = {
      until,
      fire: () => {
        detach();
        this.clock.soon(() => isCancelled || hint());
      },
    };
    for (const set of sets) set.add(watch);
    if (until === "changed") this.nameWatches.set(name, sets[0] as Set<Watch>);
    const isNoted = until === "touched" && found[0]?.note !== undefined;
    const hasGrown = until === "changed" && (this.queues.get(name)?.length ?? 0) !== entries.length;
    if (found.includes(undefined) || isNoted || hasGrown) watch.fire();
    return () => {
      isCancelled = true;
      detach();
    };
  }

  private unlist(stored: Stored): Link {
    let before: Link | undefined;
    let link = this.byPlace.get(stored.place) as Link;
    for (; link.stored !== stored; link = link.twin as Link) before = link;
    if (before) before.twin = link.twin;
    else if (link.twin) this.byPlace.set(stored.place, link.twin);
    else this.byPlace.delete(stored.place);
    return link;
  }

  private changed(name: string): void {
    if (this.nameWatches.size > 0) for (const watch of this.nameWatches.get(name) ?? []) watch.fire();
  }
}
