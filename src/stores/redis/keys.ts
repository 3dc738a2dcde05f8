import type { Entry, Located } from "../store.js";

/** Starts every key in which any store keeps its books. No lock's plain key may start with it. */
export const RESERVED = "tenure-store{";

export function rootOf(prefix: string): string {
  return `${RESERVED}${encodeURIComponent(prefix).replaceAll("%3A", ":")}}:`;
}

/** Leaves no character at or below the space that follows a name, and none that redis-cli would need quoted. */
export function encodeName(name: string): string {
  return name.replace(/[^!-~\x80-\uffff]|["%\\]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

export const decodeName = decodeURIComponent;

/** Members sort by name and then by place. */
export function memberOf({ name, place, id }: Located): string {
  return `${encodeName(name)} ${String(place).padStart(16, "0")} ${id}`;
}

export function parseEntry(member: string): Entry {
  const at = member.indexOf(" ");
  return { id: member.slice(at + 18), place: Number(member.slice(at + 1, at + 17)) };
}

export function parseMember(member: string): Located {
  return { name: decodeName(member.slice(0, member.indexOf(" "))), ...parseEntry(member) };
}

/** Where Redisson's RLock announces that it has let go of a key. */
export function redissonChannel(key: string): string {
  return `redisson_lock__channel:${key.includes("{") ? key : `{${key}}`}`;
}
