import type { Anchor, Entry, Operation, Result, Store } from "./store.js";

/**
 * Finds out what became of operations whose commit was rejected. Undefined means that one should be sent again as it
 * is. An append is never sent again under the same id, so one that isn't found is `missing`.
 */
export async function recover(
  store: Store,
  anchor: Anchor,
  operations: readonly Operation[],
): Promise<(Result | undefined)[]> {
  // From here on, what the lost batches didn't do they never will.
  await anchor.commit([]);
  const reads = new Map<string, Promise<Entry[]>>();
  const find = async (name: string, id: string): Promise<Entry | undefined> => {
    if (!reads.has(name)) reads.set(name, store.read(name));
    return (await reads.get(name))?.find((entry) => entry.id === id);
  };

  return Promise.all(
    operations.map(async (operation): Promise<Result | undefined> => {
      if (operation.kind === "remove" || operation.kind === "mark") return undefined;
      const names = operation.kind === "append" ? operation.names : operation.from.map(({ name }) => name);
      const entries = await Promise.all(names.map((name) => find(name, operation.id)));
      const first = entries.findIndex(Boolean);
      if (operation.kind !== "append") return first < 0 ? undefined : { kind: "done" };
      if (first < 0) return { kind: "missing" };
      const [detail] = await store.describe(names[first] as string, [entries[first] as Entry]);
      if (!detail) throw new Error("an entry went away while it was being recovered");
      // If someone has removed one of several entries, the core's next read tells the claim.
      const placements = entries.map((entry) => ({ place: entry?.place ?? 0, previous: undefined }));
      return { kind: "placed", fence: detail.fence, placements };
    }),
  );
}
