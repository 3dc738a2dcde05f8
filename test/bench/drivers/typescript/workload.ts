import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Answer, Request } from "../../protocol.js";
import { latencies } from "../../statistics.js";

export const PERMITS = 4;
const TASKS_PER_WRITER = 8;
const MULTI_NAMES = 3;
const YIELD_EVERY = 16;

export type Mode = "exclusive" | "read" | "write" | "permit";

export interface Lock {
  acquire(): Promise<unknown>;
  release(): Promise<unknown>;
}

export interface Connection {
  lock(names: string[], mode: Mode): Lock;
}

function modeOf({ kind }: Request, task: number): Mode {
  if (kind === "readwrite") return task % TASKS_PER_WRITER === 0 ? "write" : "read";
  return kind === "semaphore" ? "permit" : "exclusive";
}

function slotsOf({ kind, names }: Request, task: number): number[] {
  if (names === 0) return [];
  const count = kind === "multi" ? MULTI_NAMES : 1;
  return Array.from({ length: count }, (_, index) => (task * count + index) % names).sort((a, b) => a - b);
}

export async function runWorkload(request: Request, connections: Connection[]): Promise<Answer> {
  const { tasks, prefix, rate, holdMs } = request;
  // Each holder adds its weight to its names, and a sum over the capacity is a violation.
  const capacity = request.kind === "semaphore" ? PERMITS : tasks;
  const occupancy = new Int32Array(request.names);
  const waitsMs: number[] = [];
  const startMs = performance.now();
  const countFromMs = startMs + request.rampSeconds * 1000;
  const endMs = countFromMs + request.seconds * 1000;
  let [started, cycles, violations] = [0, 0, 0];
  let allCycles = 0;

  async function runTask(task: number): Promise<void> {
    const connection = connections[task % request.connections];
    const mode = modeOf(request, task);
    const weight = mode === "read" || mode === "permit" ? 1 : capacity;
    const slots = slotsOf(request, task);
    const names = slots.map((slot) => prefix + slot);
    const kept = slots.length > 0 ? connection.lock(names, mode) : undefined;
    for (;;) {
      const cycle = started++;
      const dueMs = rate ? startMs + (cycle * 1000) / rate : performance.now();
      if (dueMs >= endMs) return;
      while (rate && performance.now() < dueMs) await sleep(Math.ceil(dueMs - performance.now()));
      const lock = kept ?? connection.lock([prefix + cycle], mode);
      await lock.acquire();
      const grantedMs = performance.now();
      if (grantedMs >= countFromMs) waitsMs.push(grantedMs - dueMs);
      for (const slot of slots) if ((occupancy[slot] += weight) > capacity) violations++;
      if (holdMs) await sleep(holdMs);
      else if (cycle % YIELD_EVERY === 0) await nextTurn();
      for (const slot of slots) occupancy[slot] -= weight;
      await lock.release();
      const doneMs = performance.now();
      if (doneMs >= countFromMs && doneMs < endMs) cycles++;
      allCycles++;
    }
  }

  await Promise.all(Array.from({ length: tasks }, (_, task) => runTask(task)));
  return { cycles, allCycles, violations, ...latencies(waitsMs) };
}
