import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import type { Located } from "../store.js";
import type { Layout } from "./layout.js";

/** The content of a folder that may be removed when idle. No other node is ever removed. */
export const DISPOSABLE = "tenure";

/** No coordinator removes a folder that was used more recently than this. */
export const IDLE_MS = 2000;
const FORGET_MS = 30_000;
/** How long one folder that was taken for new, and wasn't, stops us taking others for new. */
const WARY_MS = 5000;

/** What we last saw of a folder. `usedMs` only steers guesses; the rest are facts, which hold in any order of arrival. */
export interface Folder {
  readonly name: string;
  readonly path: string;
  usedMs: number;
  /** It may or may not exist. */
  doubtful: boolean;
  /** Of our latest change in it. */
  zxid: number;
  /** Our latest append, and the incarnation of the folder that it went into (0 if unknown). */
  lastId: string;
  lastPlace: number;
  createdZxid: number;
  /** Whether nothing stood ahead of that entry, and when we removed it (Infinity if we haven't). */
  lastWasFirst: boolean;
  lastGoneZxid: number;
  /** How many of our appends in a row have had adjacent numbers. */
  run: number;
}

/** The folders that a transaction has to make. Each list has parents first. */
export interface Missing {
  /** Probably new: made inside the transaction, which fails if one exists. */
  readonly inside: Folder[];
  /** Made by requests of their own just ahead of it, whose failure is harmless. */
  readonly ahead: Folder[];
}

/** Guesses which folders exist, so that a batch with old and new names alike commits at the first try. */
export class Folders {
  /** By lock name. */
  private readonly known = new Map<string, Folder>();
  private waryUntilMs = -Infinity;

  constructor(
    private readonly layout: Layout,
    private readonly clock: Clock,
    /** What a new folder holds. */
    readonly content: string,
  ) {}

  pathOf(name: string): string {
    return this.known.get(name)?.path ?? this.layout.folder(name);
  }

  /** A folder for an append, which from now on is taken to exist. With `distrust`, it is made whatever we know. */
  need(name: string, nowMs: number, missing: Missing, distrust: boolean): Folder {
    const known = this.known.get(name);
    const folder = known ?? this.add(name);
    if (distrust || folder.doubtful) {
      const cut = name.lastIndexOf("/");
      const parent = cut < 0 ? undefined : this.need(name.slice(0, cut), nowMs, missing, distrust);
      const probablyNew = !distrust && !known && nowMs >= this.waryUntilMs;
      const inside = probablyNew || (parent !== undefined && missing.inside.includes(parent));
      (inside ? missing.inside : missing.ahead).push(folder);
      folder.doubtful = false;
    }
    folder.usedMs = nowMs;
    return folder;
  }

  /** We removed this entry, so its folder exists. */
  left(entry: Located, zxid: number, nowMs: number): void {
    const folder = this.known.get(entry.name) ?? this.add(entry.name);
    if (entry.id === folder.lastId && entry.place === folder.lastPlace) folder.lastGoneZxid = zxid;
    folder.doubtful = false;
    folder.usedMs = nowMs;
    folder.zxid = Math.max(folder.zxid, zxid);
  }

  /** A folder that we had never used turned out to exist, so other coordinators are at work on the same names. */
  beWary(): void {
    this.waryUntilMs = this.clock.now() + WARY_MS;
  }

  /** The folders that have gone unused for `idleMs`, each once. */
  takeIdle(idleMs: number): Folder[] {
    const nowMs = this.clock.now();
    const idle: Folder[] = [];
    for (const folder of this.known.values()) {
      if (folder.doubtful) {
        if (nowMs - folder.usedMs > FORGET_MS) this.known.delete(folder.name);
      } else if (nowMs - folder.usedMs >= idleMs) {
        folder.doubtful = true;
        idle.push(folder);
      }
    }
    return idle;
  }

  removed(name: string): void {
    const folder = this.known.get(name);
    // One that we have needed since may have been made again.
    if (folder && !folder.doubtful) folder.doubtful = true;
    else this.known.delete(name);
  }

  private add(name: string): Folder {
    const folder = {
      name,
      path: this.layout.folder(name),
      usedMs: 0,
      doubtful: true,
      zxid: 0,
      lastId: "",
      lastPlace: 0,
      createdZxid: 0,
      lastWasFirst: false,
      lastGoneZxid: Infinity,
      run: 0,
    };
    this.known.set(name, folder);
    return folder;
  }
}
