// `make simulate SEED=n` prints the trace of one run. `make simulate SEEDS=n` checks many, from FIRST on.
import { parseArgs } from "node:util";
import { simulate } from "./simulate.js";
import { Violation } from "./world.js";

const MAX_FAILURES = 20;

const text = { type: "string" } as const;
const { values } = parseArgs({ options: { seed: text, seeds: text, first: text } });
const isReplay = values.seed !== undefined;
const first = Number(values.seed ?? values.first ?? 1);
const count = isReplay ? 1 : Number(values.seeds ?? 1000);
if (![first, count].every(Number.isSafeInteger)) throw new Error("SEED, SEEDS and FIRST are whole numbers");
// The client makes an error for each claim that fails, and their stacks would cost more than all else.
if (!isReplay) Error.stackTraceLimit = 0;

const totals: Record<string, number> = {};
const add = (what: string, amount: number) => (totals[what] = (totals[what] ?? 0) + amount);
let failures = 0;
let done = 0;
let isInterrupted = false;
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => (isInterrupted = true));
for (; done < count && failures < MAX_FAILURES && !isInterrupted; done++) {
  const { world, failure } = await simulate(first + done, isReplay ? console.log : undefined);
  for (const [what, amount] of Object.entries(world.counts)) add(what, amount);
  add("steps", world.steps);
  add("simulated seconds", world.nowMs / 1000);
  if ((done + 1) % 10_000 === 0) console.log(`${done + 1} seeds done`);
  if (!failure) continue;
  failures++;
  const why = failure instanceof Violation ? failure.message : failure.stack;
  console.log(`make simulate SEED=${first + done}    # at ${world.nowMs.toFixed(2)} ms, ${why}`);
}

if (!isReplay) {
  for (const what of Object.keys(totals).sort())
    console.log(`${Math.round(totals[what]!).toLocaleString("en").padStart(14)}  ${what}`);
}
const cpuSeconds = (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
console.log(`${done} seeds from ${first}: ${failures} failed, in ${cpuSeconds.toFixed(1)} s of CPU`);
process.exitCode = failures > 0 || done < count ? 1 : 0;
