import { FOREIGN, type Detail, type Entry } from "../store.js";

/** All the operations of a transaction share its zxid, so a fence also counts their positions. */
export const FENCES_PER_ZXID = 1024;

const SEQUENCE_DIGITS = 10;
/** Ours, Curator's and kazoo's. After 2^31 the number is negative. */
const ENTRY = /(?:-lock-|__READ__|__WRIT__|__lock__|__rlock__)(-?\d{10}|-\d{9})$/;
const SHORTEST_ENTRY = "-lock-".length + SEQUENCE_DIGITS;
/** Curator and its ports start their nodes with `_c_`. */
const OWN_ENTRY = /^(?!_c_)([\w.]{1,64})-lock-\d{10}$/;
const PLAIN = /^[\w.:-]+$/;

/** Where things are under the root. No name is ever encoded with an `@`, so none can reach the store's own nodes. */
export class Layout {
  readonly meta: string;
  readonly pins: string;
  private readonly rootBytes: number;

  constructor(readonly root: string) {
    this.meta = `${root}/@tenure`;
    this.pins = `${this.meta}/pins`;
    this.rootBytes = Buffer.byteLength(root);
  }

  folder(name: string): string {
    return `${this.root}/${encodeName(name)}`;
  }

  /** An encoded name is ASCII. */
  folderBytes(name: string): number {
    return this.rootBytes + 1 + encodeName(name).length;
  }

  /** The name whose folder this is, if any. */
  nameAt(path: string): string | undefined {
    return decodeName(path.slice(this.root.length + 1));
  }

  /** The folder above this one, unless that is the root. */
  parent(path: string): string | undefined {
    const end = path.lastIndexOf("/");
    return end > this.root.length ? path.slice(0, end) : undefined;
  }
}

export function encodeName(name: string): string {
  return name.includes("/") ? name.split("/").map(encodeSegment).join("/") : encodeSegment(name);
}

/** Undefined for a path that `encodeName` never makes. */
export function decodeName(encoded: string): string | undefined {
  try {
    const segments = encoded.split("/").map((segment) => (segment === "%" ? "" : decodeURIComponent(segment)));
    const name = segments.join("/");
    return encodeName(name) === encoded ? name : undefined;
  } catch {
    return undefined;
  }
}

function encodeSegment(segment: string): string {
  if (segment === "") return "%";
  const encoded = PLAIN.test(segment) ? segment : segment.replace(/[^\w.:-]+/g, escape);
  const misleading = encoded === "." || encoded === ".." || isEntry(encoded);
  return misleading ? encoded.slice(0, -1) + escape(encoded.slice(-1)) : encoded;
}

function escape(text: string): string {
  return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}

/** ZooKeeper adds the sequence number to this. */
export function entryPrefix(folder: string, id: string): string {
  return `${folder}/${id}-lock-`;
}

export function entryPath(folder: string, { id, place }: Entry): string {
  if (id.startsWith(FOREIGN)) return `${folder}/${id.slice(FOREIGN.length)}`;
  return entryPrefix(folder, id) + String(place).padStart(SEQUENCE_DIGITS, "0");
}

export function isEntry(child: string): boolean {
  return child.length >= SHORTEST_ENTRY && ENTRY.test(child);
}

/** The queue among a folder's children. `FOREIGN` sorts before every character of our own ids. */
export function queueOf(children: readonly string[]): Entry[] {
  const entries: Entry[] = [];
  for (const child of children) {
    const sequence = ENTRY.exec(child)?.[1];
    if (sequence) entries.push({ id: OWN_ENTRY.exec(child)?.[1] ?? FOREIGN + child, place: Number(sequence) });
  }
  return entries.sort((a, b) => a.place - b.place || (a.id < b.id ? -1 : 1));
}

/**
 * A node holds a line with its fence and any note, and then the core's data. An append can't know its zxid, so it
 * writes `+n`: the fence is n above the first one of the transaction that made the node.
 */
export function appendedContent(aboveZxid: bigint, data: string): string {
  return `+${aboveZxid}\n${data}`;
}

export function contentOf({ fence, data, note }: Detail): string {
  return `=${fence}${note === undefined ? "" : ` ${JSON.stringify(note)}`}\n${data}`;
}

/** Undefined for content that we didn't write. */
export function detailOf(content: string, createdZxid: number): Detail | undefined {
  const header = /^([+=])(\d+)(?: ("(?:[ !#-[\]-\uffff]|\\["\\bfnrt]|\\u[\da-f]{4})*"))?\n/.exec(content);
  if (!header) return undefined;
  const [line, kind, number = "", note] = header;
  const detail = {
    fence: BigInt(number) + (kind === "+" ? firstFence(createdZxid) : 0n),
    data: content.slice(line.length),
  };
  return note === undefined ? detail : { ...detail, note: JSON.parse(note) as string };
}

export function firstFence(zxid: number): bigint {
  return BigInt(zxid) * BigInt(FENCES_PER_ZXID);
}
