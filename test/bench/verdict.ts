import type { Metric, Row } from "./rows.js";
import type { Sample } from "./series.js";
import { spread, type Spread } from "./statistics.js";

/** The rounds of each series of a row, by label. */
export type Rounds = Record<string, Sample[]>;

export interface Verdict {
  /** A ratio, or milliseconds, as the row's metric has it. */
  value: number;
  /** The best of those that the row is judged against. */
  rival?: string;
  standing: "missed" | "met" | "goal missed" | "goal met";
}

export const FIELDS = { throughput: "perSecond", p99: "p99Ms", worstMs: "maxMs", extraMs: "p50Ms" } as const;

export function figure(samples: Sample[], field: keyof Sample): Spread {
  return spread(samples.map((sample) => sample[field]!));
}

/** The median that counts for this metric, and 1 if more of it is better or -1 if less is. */
function yardstick(metric: Metric, rounds: Rounds) {
  const median = (label: string) => figure(rounds[label], FIELDS[metric]).median;
  return { median, better: metric === "throughput" ? 1 : -1 };
}

export function judge({ subject, against, metric, must, goal }: Row, rounds: Rounds): Verdict {
  const { median, better } = yardstick(metric, rounds);
  const [rival] = against.map(({ label }) => label).sort((a, b) => better * (median(b) - median(a)));
  const value = {
    throughput: () => median(subject.label) / median(rival),
    p99: () => median(subject.label) / median(rival),
    extraMs: () => median(subject.label) - median(rival),
    worstMs: () => figure(rounds[subject.label], FIELDS.worstMs).max,
  }[metric]();
  // A peer that finished nothing proves nothing.
  const reaches = (target: number) => Number.isFinite(value) && better * (value - target) >= 0;
  if (must !== undefined && !reaches(must)) return { value, rival, standing: "missed" };
  if (goal === undefined) return { value, rival, standing: "met" };
  return { value, rival, standing: reaches(goal) ? "goal met" : "goal missed" };
}

/** Everyone in the row, judged against or not, who did better than its subject. */
export function ahead({ subject, against, beside, metric }: Row, rounds: Rounds): string[] {
  const { median, better } = yardstick(metric, rounds);
  const labels = [...against, ...beside].map(({ label }) => label);
  return labels.filter((label) => better * (median(label) - median(subject.label)) > 0);
}
