import { getHeapStatistics, setFlagsFromString } from "node:v8";

const GARBAGE_BYTES = 160e6;
const [LEAST_PERCENT, MOST_PERCENT] = [30, 300];
const ADJUST_MS = 1000;

/**
 * Once V8 has seen the objects from one line of code survive, it makes all later ones in the old generation. A few claims
 * that wait or hold for long would then halve the speed of all the brief ones after them.
 */
export function keepNewObjectsYoung(): void {
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/**
 * Under any steady load the young generation ends up at its full size, but V8 gets there by doubling. With a light load
 * that is ten minutes of rising memory, which can't be told from a leak. This makes it one step.
 */
export function sizeYoungGenerationAtOnce(): void {
  setFlagsFromString("--semi-space-growth-factor=32");
}

/**
 * V8 lets a heap grow to four times what is live before it collects, and each heartbeat leaves a little garbage in it.
 * This keeps that freedom for a small heap in a busy process, where it buys speed, and holds any other closer to its live
 * size. A tighter limit makes full collections so frequent that heartbeats fall behind.
 */
export function limitHeapGrowth(): void {
  let before = performance.eventLoopUtilization();
  setInterval(() => {
    const most = MOST_PERCENT * performance.eventLoopUtilization(before).utilization;
    before = performance.eventLoopUtilization();
    const percent = Math.round(Math.min(most, (100 * GARBAGE_BYTES) / getHeapStatistics().used_heap_size));
    setFlagsFromString(`--heap-growing-percent=${Math.max(LEAST_PERCENT, percent)}`);
  }, ADJUST_MS).unref();
}
