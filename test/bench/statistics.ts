export interface Spread {
  median: number;
  min: number;
  max: number;
}

export interface Latencies {
  p50Ms: number;
  p99Ms: number;
  maxMs: number;
}

function sorted(values: number[]): Float64Array {
  if (values.length === 0) throw new Error("nothing was measured");
  return Float64Array.from(values).sort();
}

export function spread(values: number[]): Spread {
  const order = sorted(values);
  const median = (order[(order.length - 1) >> 1] + order[order.length >> 1]) / 2;
  return { median, min: order[0], max: order[order.length - 1] };
}

/** By nearest rank, as in every driver, so each figure is a time that was really seen. */
export function latencies(timesMs: number[]): Latencies {
  const order = sorted(timesMs);
  const at = (percent: number) => order[Math.ceil((order.length * percent) / 100) - 1];
  return { p50Ms: at(50), p99Ms: at(99), maxMs: at(100) };
}

/** Medians of the second and the last quarter of a series. The first quarter is left to warming up. */
export function drift(values: number[]): { early: number; late: number } {
  const quarter = Math.floor(values.length / 4);
  return { early: spread(values.slice(quarter, 2 * quarter)).median, late: spread(values.slice(-quarter)).median };
}
