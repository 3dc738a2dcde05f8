import type { Append, Located, Mark, Move, Operation, Pin, Placement, Result } from "../store.js";
import type { Context } from "./context.js";
import { DISPOSABLE, type Folder, type Folders, type Missing } from "./folders.js";
import type { Incarnations } from "./incarnations.js";
import { appendedContent, contentOf, detailOf, entryPath, entryPrefix, firstFence } from "./layout.js";
import { pinRecord } from "./pins.js";
import { check, create, fitRequest, Mode, remove, setData, type Op, type Znode } from "./requests.js";

export const DONE: Result = { kind: "done" };

/** After this long a run in a folder, we expect to go on having it to ourselves. A wrong guess costs a round trip. */
export const SETTLED_RUN = 8;

/** Nodes by path, as just read. */
export type Nodes = ReadonlyMap<string, Znode | number>;

/** Where an append's create is among the steps. */
interface Slot {
  readonly step: number;
  readonly folder: Folder;
}

/** Turns operations into the steps of one `multi`, and its reply into their results. */
export class Transaction {
  readonly steps: Op[];
  readonly missing: Missing = { inside: [], ahead: [] };
  /** The folders in which it appends, with how many entries each gets. */
  readonly appended = new Map<Folder, number>();
  private readonly made = new Set<Folder>();
  private readonly slots: Slot[] = [];
  private readonly fenceOffset: bigint;
  private readonly nowMs: number;

  /** With `read`, the nodes that moves and marks replace, it assumes nothing about any folder or note. */
  constructor(
    private readonly context: Context,
    private readonly folders: Folders,
    private readonly incarnations: Incarnations,
    private readonly operations: readonly Operation[],
    private readonly read?: Nodes,
  ) {
    this.steps = [context.identity.guard];
    this.fenceOffset = context.identity.fenceOffset;
    this.nowMs = context.clock.now();
    operations.forEach((operation, position) => {
      if (operation.kind === "append") this.append(operation, position);
      else if (operation.kind === "remove") this.remove(operation.entry);
      else if (operation.kind === "move") this.move(operation);
      else if (operation.kind === "pin") this.pin(operation);
      else this.mark(operation);
    });
  }

  get fitsRequest(): boolean {
    return fitRequest(this.steps);
  }

  /** The folders that have to be read after it, to tell what is ahead of its appends. */
  get toInspect(): string[] {
    const paths: string[] = [];
    for (const folder of this.appended.keys())
      if (!this.made.has(folder) && !this.isForeseen(folder)) paths.push(folder.path);
    return paths;
  }

  /** It didn't commit, or may not have. */
  failed(): void {
    for (const folder of this.made) folder.doubtful = true;
  }

  /** `sequences` are the numbers that its steps took, and `after` has the folders as they were at some time since. */
  committed(zxid: number, sequences: readonly number[], after: Nodes): Result[] {
    const base = firstFence(zxid) + this.fenceOffset;
    let next = 0;
    return this.operations.map((operation, position) => {
      if (operation.kind === "remove") this.folders.left(operation.entry, zxid, this.nowMs);
      if (operation.kind !== "append") return DONE;
      const placements = operation.names.map(() => {
        const { step, folder } = this.slots[next++] as Slot;
        const node = this.made.has(folder) ? undefined : after.get(folder.path);
        return this.place(folder, operation.id, sequences[step] as number, zxid, node);
      });
      return { kind: "placed", fence: base + BigInt(position), placements };
    });
  }

  /** A guess that the next append's number will say all that a read would. */
  private isForeseen({ path, run, createdZxid, lastWasFirst, lastGoneZxid }: Folder): boolean {
    if (run < SETTLED_RUN || createdZxid === 0) return false;
    return (lastWasFirst || lastGoneZxid === Infinity) && this.incarnations.of(path) === createdZxid;
  }

  /**
   * Every create in a folder takes a sequence number, even that of a move or a pin. So between two adjacent ones of one
   * incarnation nothing was added, and if the earlier entry was first and had gone by then, the later is first.
   * One that went afterwards may have left a pin or moved.
   */
  private place(folder: Folder, id: string, place: number, zxid: number, node: Znode | number | undefined): Placement {
    const seen = typeof node === "object" && node.createdZxid <= zxid ? node : undefined;
    const latestZxid = this.made.has(folder) ? zxid : (seen?.createdZxid ?? this.incarnations.of(folder.path));
    const createdZxid = latestZxid <= zxid ? latestZxid : 0;
    // The count is there only for the first append in the folder.
    const count = this.appended.get(folder);
    this.appended.delete(folder);
    const sameFolder = count === undefined || (createdZxid !== 0 && createdZxid === folder.createdZxid);
    const follows = sameFolder && place === folder.lastPlace + 1;
    const isAlone = seen?.childZxid === zxid && seen.children === count;
    const first = place === 0 || isAlone || (follows && folder.lastWasFirst && folder.lastGoneZxid <= zxid);
    const previous = first ? null : follows ? folder.lastId : undefined;
    folder.run = follows ? folder.run + 1 : 0;
    if (folder.run >= SETTLED_RUN && seen?.content === DISPOSABLE) this.incarnations.watch(folder.path);
    folder.lastWasFirst = first;
    folder.lastGoneZxid = Infinity;
    folder.lastId = id;
    folder.lastPlace = place;
    folder.createdZxid = createdZxid;
    folder.zxid = Math.max(folder.zxid, zxid);
    return { place, previous };
  }

  private append({ names, id, data }: Append, position: number): void {
    const content = appendedContent(this.fenceOffset + BigInt(position), data);
    for (const name of names) {
      const folder = this.folders.need(name, this.nowMs, this.missing, !!this.read);
      for (let fresh; (fresh = this.missing.inside[this.made.size]);) {
        this.made.add(fresh);
        this.steps.push(create(fresh.path, this.folders.content));
      }
      this.appended.set(folder, (this.appended.get(folder) ?? 0) + 1);
      this.slots.push({ step: this.steps.length, folder });
      this.steps.push(create(entryPrefix(folder.path, id), content, Mode.EPHEMERAL_SEQUENTIAL));
    }
  }

  private remove(entry: Located): void {
    this.steps.push(remove(entryPath(this.folders.pathOf(entry.name), entry)));
  }

  /** An entry has a note exactly if its version is above 0, so a delete at the version that we assume loses none. */
  private move({ from, id, fence, data }: Move): void {
    for (const entry of from) {
      const folder = this.context.layout.folder(entry.name);
      const [source, target] = [entryPath(folder, entry), entryPath(folder, { id, place: entry.place })];
      const node = this.nodeAt(source);
      const note = node && detailOf(node.content, node.createdZxid)?.note;
      const content = contentOf({ fence, data, note });
      this.steps.push(remove(source, node?.version ?? 0), create(target, content, Mode.EPHEMERAL));
      if (note !== undefined) this.steps.push(setData(target, content));
    }
  }

  private pin({ from, id, fence, data }: Pin): void {
    const { layout } = this.context;
    for (const { name, place, id: beside } of from) {
      const folder = layout.folder(name);
      this.steps.push(
        check(entryPath(folder, { id: beside, place })),
        create(entryPath(folder, { id, place }), contentOf({ fence, data })),
        pinRecord(layout, { name, id, place }),
      );
    }
  }

  private mark({ entry, note }: Mark): void {
    const path = entryPath(this.context.layout.folder(entry.name), entry);
    const node = this.nodeAt(path);
    // Without the node's content there is nothing to write, so this fails, as missing or as changed.
    if (!node) return void this.steps.push(check(path, -2));
    const detail = detailOf(node.content, node.createdZxid) ?? { fence: 0n, data: node.content };
    this.steps.push(setData(path, contentOf({ ...detail, note }), node.version));
  }

  private nodeAt(path: string): Znode | undefined {
    const node = this.read?.get(path);
    return typeof node === "object" ? node : undefined;
  }
}

/** The entries that must exist for an operation to apply. */
export function subjectsOf(operation: Operation): readonly Located[] {
  if (operation.kind === "append") return [];
  return operation.kind === "remove" || operation.kind === "mark" ? [operation.entry] : operation.from;
}
