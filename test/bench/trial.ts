import type { Row } from "./rows.js";
import type { Round, Sample, Series } from "./series.js";

export interface Timing {
  rounds: number;
  seconds: number;
  warmUpSeconds: number;
}

/** A series' rounds, or why it has none. */
export type Outcome = Sample[] | Error;

/** Warms up each series of these rows, then gives each a turn in every round. One that fails drops out alone. */
export async function runTrial(
  rows: Row[],
  { stage, rate }: Omit<Round, "seconds">,
  timing: Timing,
): Promise<Map<string, Outcome>> {
  const wanted = rows.flatMap(({ subject, against, beside }) => [subject, ...against, ...beside]);
  const all = [...new Map(wanted.map((series) => [series.label, series])).values()];
  const outcomes = new Map<string, Outcome>(all.map(({ label }) => [label, []]));

  async function attempt({ label }: Series, step: (samples: Sample[]) => Promise<unknown>): Promise<void> {
    const outcome = outcomes.get(label)!;
    if (Array.isArray(outcome)) await step(outcome).catch((error) => outcomes.set(label, error));
  }

  for (const series of all) await attempt(series, () => series.warmUp({ stage, rate, seconds: timing.warmUpSeconds }));
  for (let round = 0; round < timing.rounds; round++) {
    // Back and forth, so that nobody always runs first, or after the same neighbour.
    for (const series of round % 2 ? all.toReversed() : all) {
      await attempt(series, async (samples) =>
        samples.push(await series.measure({ stage, rate, seconds: timing.seconds })),
      );
    }
  }
  return outcomes;
}
