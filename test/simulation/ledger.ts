import type { Append, Entry, Located, Move, Operation, Pin, Placement, Result } from "../../src/stores/store.js";
import type { World } from "./world.js";

/** How many writes a read may be behind, where the contract lets it. */
export const MAX_LAG = 8;

/** An anchor, or another lock library. */
export interface Owner {
  /** When its entries die, if nothing more is heard of it. */
  readonly expiresAtMs?: number;
}

export interface Row extends Located {
  readonly fence: bigint;
  readonly data: string;
  /** The claim's value, by which the checker knows whose it is without reading ids. */
  readonly label: string;
  /** A pin has none. */
  readonly anchor: Owner | undefined;
  readonly born: number;
  died: number;
  note: string | undefined;
  noted: number;
  /** Called at a mark and at the delete. */
  watchers: Set<() => void> | undefined;
}

interface Shelf {
  readonly rows: Row[];
  readonly byId: Map<string, Row>;
  lastPlace: number;
  lastAppended: string | undefined;
}

const DONE: Result = { kind: "done" };
const MISSING: Result = { kind: "missing" };

/** What is truly in the store, and was a few writes ago. */
export class Ledger {
  version = 0;
  size = 0;
  readonly shelves = new Map<string, Shelf>();
  onAppend: (row: Row) => void = () => {};
  onRemove: (row: Row) => void = () => {};
  private lastFence = 0n;
  private readonly justDead: Row[] = [];

  /** `vagueness` is how often an append won't say what is before it. */
  constructor(
    private readonly world: World,
    private readonly vagueness: number,
  ) {}

  rows(name: string): readonly Row[] {
    return this.shelf(name).rows;
  }

  allRows(): Row[] {
    const rows: Row[] = [];
    for (const shelf of this.shelves.values()) for (const row of shelf.rows) rows.push(row);
    return rows;
  }

  rowsAt(name: string, version: number): readonly Row[] {
    const rows = this.rows(name);
    if (version === this.version) return rows;
    return [...rows, ...this.justDead]
      .filter((row) => row.name === name && row.born <= version && version < row.died)
      .sort((a, b) => a.place - b.place);
  }

  find(name: string, { id, place }: Entry): Row | undefined {
    const row = this.shelf(name).byId.get(id);
    return row?.place === place ? row : undefined;
  }

  apply(operation: Operation, anchor: Owner): Result {
    this.version++;
    if (operation.kind === "append") return this.append(operation, anchor);
    if (operation.kind === "move" || operation.kind === "pin") return this.copy(operation, anchor);
    const row = this.find(operation.entry.name, operation.entry);
    if (!row) return MISSING;
    if (operation.kind === "remove") this.remove(row);
    else {
      row.note = operation.note;
      row.noted = Math.min(row.noted, this.version);
      for (const watcher of row.watchers ?? []) watcher();
    }
    return DONE;
  }

  removeAnchor(anchor: Owner): void {
    this.version++;
    for (const row of this.allRows()) if (row.anchor === anchor) this.remove(row);
  }

  private append({ names, id, data }: Append, anchor: Owner): Result {
    const { random } = this.world;
    const fence = ++this.lastFence;
    const label = /"v":"([^"]*)"/.exec(data)?.[1] ?? "";
    const placements = names.map((name): Placement => {
      const shelf = this.shelf(name);
      const tail = shelf.rows.at(-1);
      if (!tail && random.chance(0.5)) shelf.lastPlace = -1;
      const place = (shelf.lastPlace += random.integer(1, 2));
      const previous = random.chance(0.3) ? shelf.lastAppended : (tail?.id ?? null);
      shelf.lastAppended = id;
      this.onAppend(this.add({ name, id, place, fence, data, label, anchor, note: undefined }));
      return { place, previous: random.chance(this.vagueness) ? undefined : (previous ?? (tail ? tail.id : null)) };
    });
    return { kind: "placed", fence, placements };
  }

  private copy({ kind, from, id, fence, data }: Move | Pin, anchor: Owner): Result {
    const sources = from.map((entry) => this.find(entry.name, entry));
    if (sources.includes(undefined)) return MISSING;
    for (const source of sources as Row[]) {
      const own = kind === "move" ? { anchor } : { anchor: undefined, note: undefined };
      this.add({ ...source, id, fence, data, ...own });
      if (kind === "move") this.remove(source);
    }
    return DONE;
  }

  private add(fields: Omit<Row, "born" | "died" | "noted" | "watchers">): Row {
    const { name, id, place, fence, data, label, anchor, note } = fields;
    const { rows, byId } = this.shelf(name);
    if (byId.has(id)) throw new Error(`the id ${id} was used twice on ${name}`);
    const born = this.version;
    const noted = note === undefined ? Infinity : born;
    const row = { name, id, place, fence, data, label, anchor, note, born, died: Infinity, noted, watchers: undefined };
    const isAhead = this.world.random.chance(0.5) ? (of: Row) => of.place < place : (of: Row) => of.place <= place;
    rows.splice(rows.findLastIndex(isAhead) + 1, 0, row);
    byId.set(id, row);
    this.size++;
    this.world.trace?.("store", `+ ${name}@${place} ${label} fence ${fence} ${shortId(id)}`);
    return row;
  }

  private remove(row: Row): void {
    const { rows, byId } = this.shelf(row.name);
    rows.splice(rows.indexOf(row), 1);
    byId.delete(row.id);
    row.died = this.version;
    this.size--;
    this.justDead.push(row);
    while (this.justDead[0]!.died < this.version - MAX_LAG) this.justDead.shift();
    this.world.trace?.("store", `- ${row.name}@${row.place} ${row.label} ${shortId(row.id)}`);
    this.onRemove(row);
    for (const watcher of row.watchers ?? []) watcher();
  }

  private shelf(name: string): Shelf {
    let shelf = this.shelves.get(name);
    if (!shelf) this.shelves.set(name, (shelf = { rows: [], byId: new Map(), lastPlace: -1, lastAppended: undefined }));
    return shelf;
  }
}

export function shortId(id: string): string {
  return id.replace(/^(\w{3})\w+/, "$1");
}
