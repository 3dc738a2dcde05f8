import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Survey } from "./driver.js";

const markerSchema = z.object({
  id: z.string(),
  /** The id came from a coordinator that knew the store before it forgot. */
  inherited: z.boolean(),
  /** A stretch of the store's life in which it has lost nothing. */
  epoch: z.string(),
  server: z.string(),
  promotion: z.string(),
  /** The leases of earlier epochs have been waited out. */
  settled: z.boolean(),
  /** The longest anchor timeout of this epoch or, until it is settled, of the one before too. */
  longestMs: z.number(),
  /** Added to a place to give a fence. In decimal. */
  base: z.string().regex(/^\d+$/),
});

/** What a store records about itself. Coordinators change it only by compare-and-set. */
export type Marker = z.infer<typeof markerSchema>;

/** What one coordinator knows without asking the store. */
export interface Knowledge {
  /** The latest settled marker that it saw. */
  readonly previous: Marker | undefined;
  /** The highest value of the counter that it had seen before it asked for the survey. */
  readonly seen: number;
  /** The epoch that it has waited out. */
  readonly waited: string | undefined;
  readonly id: string | undefined;
  readonly timeoutMs: number;
  readonly fenceFloor: bigint;
  readonly forgets: boolean;
}

export function randomId(): string {
  return randomBytes(8).toString("hex");
}

export function parseMarker(text: string): Marker | undefined {
  return text ? markerSchema.parse(JSON.parse(text)) : undefined;
}

/** Why the store can't be trusted to remember all that it acknowledged, if it can't. */
export function doubt(found: Marker | undefined, survey: Survey, seen: number): string | undefined {
  if (!found) return "it is empty, as it would be after a flush";
  if (found.server !== survey.server) return "its server was restarted or replaced";
  if (survey.promotion && survey.promotion !== found.promotion) return "its server was promoted from a replica";
  if (survey.counter < seen) return "its counter went back";
  return undefined;
}

/** The marker that the store should have. It equals `found` if there is nothing to change. */
export function nextMarker(found: Marker | undefined, survey: Survey, known: Knowledge): Marker {
  const { previous, timeoutMs } = known;
  const next = found && !doubt(found, survey, known.seen) ? { ...found } : newEpoch(found, survey, known);
  const bases = [known.fenceFloor, BigInt(next.base), BigInt(previous?.base ?? 0)];
  next.base = String(bases.reduce((a, b) => (a > b ? a : b)));
  next.longestMs = Math.max(next.longestMs, timeoutMs);
  if (next.settled) return next;

  const id = previous?.id ?? known.id;
  if (id !== undefined && !next.inherited) Object.assign(next, { id, inherited: true });
  next.longestMs = Math.max(next.longestMs, previous?.longestMs ?? 0);
  const waitedOut = known.waited === next.epoch && next.longestMs === found?.longestMs;
  return waitedOut ? { ...next, settled: true, longestMs: timeoutMs } : next;
}

function newEpoch(found: Marker | undefined, { server, promotion }: Survey, known: Knowledge): Marker {
  return {
    id: found?.id ?? randomId(),
    inherited: found !== undefined && (found.settled || found.inherited),
    epoch: randomId(),
    server,
    promotion,
    settled: !found && !known.previous && !known.forgets,
    longestMs: found?.longestMs ?? 0,
    base: found?.base ?? "0",
  };
}
