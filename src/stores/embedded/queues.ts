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

interface Watch {
  readonly until: Condition["until"];
  fire(): void;
}

interface Queue {
  readonly entries: ChurnMap<string, Stored>;
  lastAppended: string | undefined;
}

/** Queues in memory, and the watches on them. */
export class Queues {
  readonly pins = new Set<Stored>();
  /** How many entries have an anchor. */
  anchored = 0;
  private readonly queues = new ChurnMap<string, Queue>();
  private readonly nameWatches = new Map<string, Set<Watch>>();

  constructor(private readonly clock: Clock) {}

  names(): Iterable<string> {
    return this.queues.keys();
  }

  entries(name: string): Stored[] {
    return (this.queues.get(name)?.entries.values() ?? []).sort((a, b) => a.place - b.place);
  }

  find(name: string, { id, place }: Entry): Stored | undefined {
    const stored = this.queues.get(name)?.entries.get(id);
    return stored?.place === place ? stored : undefined;
  }

  append(stored: Stored): Placement {
    const ahead = this.queues.get(stored.name);
    const previous = ahead ? ahead.lastAppended : null;
    this.add(stored).lastAppended = stored.id;
    return { place: stored.place, previous };
  }

  add(stored: Stored): Queue {
    let queue = this.queues.get(stored.name);
    if (!queue) this.queues.set(stored.name, (queue = { entries: new ChurnMap(), lastAppended: undefined }));
    queue.entries.set(stored.id, stored);
    if (stored.anchor) this.anchored++;
    else this.pins.add(stored);
    this.changed(stored.name);
    return queue;
  }

  remove(stored: Stored): void {
    const { entries } = this.queues.get(stored.name) as Queue;
    entries.delete(stored.id);
    if (entries.size === 0) this.queues.delete(stored.name);
    if (stored.anchor) this.anchored--;
    else this.pins.delete(stored);
    for (const watch of stored.watches ?? []) watch.fire();
    this.changed(stored.name);
  }

  removeAnchor(anchor: object): void {
    for (const { entries } of this.queues.values()) {
      for (const stored of entries.values()) if (stored.anchor === anchor) this.remove(stored);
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
    const hasGrown = until === "changed" && (this.queues.get(name)?.entries.size ?? 0) !== entries.length;
    if (found.includes(undefined) || isNoted || hasGrown) watch.fire();
    return () => {
      isCancelled = true;
      detach();
    };
  }

  private changed(name: string): void {
    if (this.nameWatches.size > 0) for (const watch of this.nameWatches.get(name) ?? []) watch.fire();
  }
}
