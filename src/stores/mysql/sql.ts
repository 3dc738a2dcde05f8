import type { Located } from "../store.js";

/** Text as a binary literal, which means the same under every character set and SQL mode. */
export function bytes(text: string): string {
  return /^[\w.:/@-]*$/.test(text) ? `_binary'${text}'` : `x'${Buffer.from(text).toString("hex")}'`;
}

/** The condition for exactly these entries, of which there is at least one. */
export function among(entries: readonly Located[]): string {
  // A list of one row is not looked up by index.
  if (entries.length === 1)
    return entries.map(({ name, place, id }) => `name=${bytes(name)} AND place=${place} AND id=${bytes(id)}`)[0]!;
  return `(name,place,id) IN (${entries.map(({ name, place, id }) => `(${bytes(name)},${place},${bytes(id)})`).join()})`;
}

/** What follows FROM for the entries of these names. The optimizer's statistics are never current for such a table. */
export function underNames(names: readonly string[]): string {
  return `tenure_entries FORCE INDEX (PRIMARY) WHERE name IN (${names.map(bytes).join() || "NULL"})`;
}

export function identity({ name, place, id }: Located): string {
  return `${place} ${id} ${name}`;
}

/** The condition that the gate is open, for the server that this connection has reached. */
export function gateOpen(epoch: string): string {
  return `gate=CONCAT(${bytes(`${epoch}@`)},@server)`;
}

export type Cell = Buffer | string | number | null;
export type Row = Cell[];

/** For a row that starts with name, place and id. */
export function located([name, place, id]: Row): Located {
  return { name: String(name), place: Number(place), id: String(id) };
}
