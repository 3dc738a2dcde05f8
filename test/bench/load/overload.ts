import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { connect } from "tenure-lock";
import { count } from "../../../src/cli/options.js";
import { DEFAULT_LIMITS } from "../../../src/core/limits.js";
import { CROWD, typescript, Worker } from "../driver.js";
import { number } from "../format.js";
import { positive } from "../options.js";
import { latencies } from "../statistics.js";
import { residentMb } from "../usage.js";
import { check, checkNone, finish, merged, note, type Tally } from "./checks.js";
import { deploy } from "./deployment.js";

const HOLDERS = 50;
const PROBE_EVERY_MS = 20;
const RELEASE_EVERY_MS = 100;
const QUICK_MS = 1000;

const options = new Command("make overload")
  .option("--tasks <n>", "tasks that ask for new names at once", count, 4 * DEFAULT_LIMITS.backlog)
  .option("--backlog <n>", "the coordinator's --max-backlog", count, DEFAULT_LIMITS.backlog)
  .option("--duration <seconds>", "how long the flood lasts", positive, 30)
  .parse()
  .opts();

const { coordinators } = await deploy(1, ["--max-backlog", String(options.backlog)]);
const [{ address, child }] = coordinators;
const holders = new Worker(CROWD);
const { held } = await holders.ask(
  { address, prefix: "kept-", sessions: HOLDERS, connections: HOLDERS, locks: 10 * HOLDERS },
  60,
);
check(held === 10 * HOLDERS, `${held} locks are held before the flood`);

// Times are taken here, in a process with little to do, so that they are the coordinator's and not the flood's.
const prober = await connect(address);
const spareCount = Math.ceil((options.duration * 1000) / RELEASE_EVERY_MS);
const spares = await Promise.all(Array.from({ length: spareCount }, (_, index) => prober.acquire(`spare-${index}`)));
const timesMs = { refusal: [], grant: [], release: [] };
const [refusals, losses]: Tally[] = [{}, {}];
let isFlooding = true;

async function probe(name: string): Promise<void> {
  const startMs = performance.now();
  try {
    await prober.withLock(name, () => timesMs.grant.push(performance.now() - startMs));
  } catch (error) {
    if (error.reason === "OVERLOADED") timesMs.refusal.push(performance.now() - startMs);
    note(error.code === "LOCK_LOST" ? losses : refusals, error);
  }
}

async function releaseSpare(): Promise<void> {
  const lock = spares.pop();
  if (!lock) return;
  if (lock.signal.aborted) return note(losses, lock.signal.reason);
  const startMs = performance.now();
  await lock.release();
  timesMs.release.push(performance.now() - startMs);
}

async function every(ms: number, action: (turn: number) => Promise<void>): Promise<void> {
  const pending: Promise<void>[] = [];
  for (; isFlooding; await sleep(ms)) pending.push(action(pending.length));
  await Promise.all(pending);
}

function summary(times: number[]): string {
  if (times.length === 0) return "none";
  const { p50Ms, p99Ms, maxMs } = latencies(times);
  return `${times.length}, answered in ${number(p50Ms)} ms at the median, ${number(p99Ms)} at p99, ${number(maxMs)} at most`;
}

const flooder = new Worker(typescript("load/flood.ts"));
await flooder.ask({ address, tasks: 0, seconds: 0 }, 60);
const probing = Promise.all([
  every(PROBE_EVERY_MS, (turn) => probe(`probe-${turn}`)),
  every(RELEASE_EVERY_MS, releaseSpare),
]);
const flood = await flooder.ask({ address, tasks: options.tasks, seconds: options.duration }, options.duration + 120);
isFlooding = false;
await probing;

const { OVERLOADED = 0, ...others } = merged([flood.refusals, refusals]);
const isQuick = (times: number[]) => times.length > 0 && latencies(times).p99Ms < QUICK_MS;
check(
  OVERLOADED > 0,
  `${options.tasks} tasks for ${options.duration} s had ${flood.cycles} grants and ${OVERLOADED} OVERLOADED refusals`,
);
checkNone(others, "claims that failed in another way");
check(isQuick(timesMs.refusal), `a bystander's refusals (p99 under ${QUICK_MS} ms): ${summary(timesMs.refusal)}`);
check(isQuick(timesMs.release), `its releases (p99 under ${QUICK_MS} ms): ${summary(timesMs.release)}`);
console.log(`      its grants: ${summary(timesMs.grant)}`);
const kept = await holders.ask({}, 60);
checkNone(merged([kept.losses, flood.losses, losses]), `locks lost, with ${held} held throughout`);
const isServing = await prober.withLock("afterwards", { waitMs: 10_000 }, () => true).catch(() => false);
check(isServing, "a new claim is granted after the flood");
console.log(`      the coordinator's resident memory peaked at ${number(residentMb(child.process.pid!, "VmHWM"))} MB`);
finish();
