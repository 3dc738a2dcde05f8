import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives something truthy, for state that announces itself by no event. */
export async function eventually<T>(probe: () => T | Promise<T>, what: string, timeoutMs = 30_000) {
  const deadlineMs = performance.now() + timeoutMs;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (performance.now() > deadlineMs) throw new Error(`gave up waiting for ${what}`);
    await sleep(20);
  }
}

/** The reason with which a signal aborts. */
export function aborted(signal: AbortSignal) {
  if (signal.aborted) return Promise.resolve(signal.reason);
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve(signal.reason), { once: true }));
}
