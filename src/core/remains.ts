import type { Located } from "../stores/store.js";
import { parseId } from "./entry-format.js";
import type { StorePort } from "./ports.js";

/**
 * Removes a released claim's entry from before a resume. A late move by an earlier resume may have replaced it, so it is
 * followed through every epoch below `epoch`.
 */
export function removeRemains(store: StorePort, entry: Located, epoch: number, done: () => void): void {
  const { name } = entry;
  const own = parseId(entry.id);
  const isSuccessor = ({ id }: { id: string }): boolean => {
    const other = parseId(id);
    if (!own || other?.session !== own.session || other.claimId !== own.claimId) return false;
    return other.minHoldMs === 0 && other.epoch > own.epoch && other.epoch < epoch;
  };
  store.submit({ kind: "remove", entry }, undefined, ({ kind }) => {
    if (kind !== "missing") return done();
    store.sync(() =>
      store.read(name, (entries) => {
        const successor = entries.find((other) => other.place === entry.place && isSuccessor(other));
        if (successor) removeRemains(store, { name, ...successor }, epoch, done);
        else done();
      }),
    );
  });
}
