import { randomUUID } from "node:crypto";
import { closeSync, existsSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { z } from "zod";

const FORMAT = 1;
const fence = z.string().regex(/^\d+$/).transform(BigInt);

const schema = z.object({
  id: z.string(),
  /** No fence above this has been given. */
  fenceCeiling: fence,
  /** How long a lease may run past the owner's death. 0 when nothing is held. */
  outstandingMs: z.number().nonnegative(),
  pins: z.array(z.object({ name: z.string(), id: z.string(), place: z.number(), fence, data: z.string() })),
});

export type State = z.output<typeof schema>;

export function loadState(path: string): State {
  if (!existsSync(path)) return { id: randomUUID(), fenceCeiling: 0n, outstandingMs: 0, pins: [] };
  const text = readFileSync(path, "utf8");
  let format: unknown;
  try {
    const stored = JSON.parse(text) as { format?: unknown };
    format = stored.format;
    if (format === FORMAT) return schema.parse(stored);
  } catch {
    // Reported below. Starting afresh would send fences back.
  }
  if (typeof format === "number" && format > FORMAT)
    throw new Error(`${path} was written by a newer Tenure; upgrade this one`);
  throw new Error(`${path} is damaged; remove it, and start with a --fence-floor above every fence given so far`);
}

/** The state is on disk, whole, when this returns. */
export function saveState(path: string, state: State): void {
  const text = JSON.stringify({ format: FORMAT, ...state }, (_, value) =>
    typeof value === "bigint" ? String(value) : value,
  );
  writeFileSync(`${path}.new`, `${text}\n`, { flush: true });
  renameSync(`${path}.new`, path);
  const dir = openSync(dirname(path), "r");
  try {
    fsyncSync(dir);
  } finally {
    closeSync(dir);
  }
}
