import type { EntryInfo } from "../../clients/typescript/src/protocol/messages.js";
import type { Detail, Entry } from "../stores/store.js";
import { parseData, parseId, type EntryData } from "./entry-format.js";
import { EXCLUSIVE } from "./grant-rule.js";
import type { Slot } from "./line.js";
import type { StorePort } from "./ports.js";
import type { Queue } from "./queue.js";

const MAX_HOLDERS_SHOWN = 8;

export function entryInfo(name: string, entry: Entry, path: string, fence: bigint, data: EntryData): EntryInfo {
  const id = parseId(entry.id);
  const { kind, limit, permits } = id?.mode ?? EXCLUSIVE;
  const { owner, coordinator, queuedAtMs, value } = data;
  const marks = { heldMs: undefined, lingering: Boolean(id?.minHoldMs), revoked: false };
  return { name, owner, mode: kind, limit, permits, fence, value, coordinator, queuedAtMs, path, ...marks };
}

export function storedInfo(name: string, entry: Entry, path: string, { fence, data, note }: Detail): EntryInfo {
  return { ...entryInfo(name, entry, path, fence, parseData(entry.id, data)), revoked: note !== undefined };
}

/** The entry that speaks for a slot with no local claim: a pin only when nothing else is left. */
export function principal({ strangers }: Slot): Entry {
  return strangers.find(({ id }) => !parseId(id)?.minHoldMs) ?? (strangers[0] as Entry);
}

/** Who holds this queue's name now. Calls `done` at once if all of them are local. */
export function describeHolders(queue: Queue, store: StorePort, done: (holders: EntryInfo[]) => void): void {
  const { name } = queue;
  const local: EntryInfo[] = [];
  const remote: Entry[] = [];
  for (const slot of queue.line.slots()) {
    if (!slot.isAdmitted || local.length + remote.length === MAX_HOLDERS_SHOWN) break;
    if (slot.spot) local.push(slot.spot.occupant.describe(slot.spot));
    else remote.push(principal(slot));
  }
  if (remote.length === 0) return done(local);
  store.describe(name, remote, (details) => {
    const found = remote.flatMap((entry, i) => {
      const detail = details[i];
      return detail ? [storedInfo(name, entry, store.locate(name, entry), detail)] : [];
    });
    done([...local, ...found].sort((a, b) => Number(a.fence - b.fence)));
  });
}
