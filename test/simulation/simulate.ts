import { DEFAULT_LIMITS } from "../../src/core/limits.js";
import { Faults, type FaultName } from "./faults.js";
import type { Random } from "./random.js";
import { Rig, type Weather } from "./rig.js";
import { Workload } from "./workload.js";
import { World } from "./world.js";

/** One at a time, none of these may cost a resumable session a lock or a place. */
const SURVIVABLE: readonly FaultName[] = [
  "stream reset",
  "silent stream",
  "coordinator pause",
  "coordinator crash",
  "coordinator drain",
  "store cut",
];

const RESETS: readonly FaultName[] = ["stream reset"];

export interface Outcome {
  readonly world: World;
  /** A violation, or whatever the product threw. */
  readonly failure: Error | undefined;
}

/** One whole run: a cluster, a workload and faults, all drawn from the seed. */
export async function simulate(seed: number, print?: (line: string) => void): Promise<Outcome> {
  const world = new World(seed, print);
  let failure: Error | undefined;
  // What the product throws while it handles a reply of the store ends up here, and would end a real coordinator.
  const crashed = (error: unknown) => (failure = error as Error);
  process.once("unhandledRejection", crashed);
  await play(world).catch(crashed);
  await new Promise(setImmediate);
  process.off("unhandledRejection", crashed);
  return { world, failure };
}

async function play(world: World): Promise<void> {
  const { random } = world;
  const isGentle = random.chance(0.15);
  const weather = drawWeather(random, isGentle);
  world.trace?.("weather", `${isGentle ? "gentle " : ""}${JSON.stringify(weather)}`);
  const rig = new Rig(world, weather, ["A", "B", "C"].slice(0, random.pick(isGentle ? [2, 3] : [1, 2, 2, 3, 3])));
  const workload = new Workload(rig, isGentle ? [2000, 3000] : [500, 1000, 2000, 5000]);
  const faults = new Faults(rig, workload);
  for (let clients = random.integer(2, 4); clients > 0; clients--) workload.addClient();

  if (isGentle) {
    rig.checker.expectsNoLoss = true;
    const gapsMs = [random.between(300, 1500), Infinity];
    const name = random.pick(SURVIVABLE);
    rig.checker.hasOnlyDrains = name === "coordinator drain";
    faults.inject([name], () => gapsMs.shift()!);
  } else {
    const share = random.pick([0.1, 0.3, 0.6]);
    const names = (Object.keys(faults.kinds) as FaultName[]).filter(() => random.chance(share));
    // Resets come on top of the rest, because the races are thickest where sessions move.
    for (const chosen of names.length > 0 ? [names, RESETS] : [RESETS]) {
      const gapMs = random.pick(chosen === RESETS ? [25, 100, 400, 3000] : [150, 400, 1200]);
      faults.inject(chosen, () => random.between(0, 2 * gapMs));
    }
  }
  await world.run(random.between(2000, 5000));

  world.trace?.("", "FAULTS STOP");
  faults.isStopped = true;
  weather.store.lateRate = weather.store.lostRate = weather.store.refusedRate = weather.network.lateRate = 0;
  await world.run(500);
  workload.isStopped = true;
  await rig.finish();
}

function drawWeather(random: Random, isGentle: boolean): Weather {
  const faultRate = () => (isGentle ? 0 : random.pick([0, 0, 0, 0.01, 0.08]));
  // Small budgets spread a coordinator's claims over several anchors, or leave some waiting for room.
  const isCramped = !isGentle && random.chance(0.25);
  return {
    limits: { ...DEFAULT_LIMITS, waiters: isGentle || random.chance(0.9) ? DEFAULT_LIMITS.waiters : 2 },
    vagueness: random.pick([0, 0, 0.3, 1]),
    network: { latencyMs: random.pick([1, 5, 25]), lateRate: faultRate() / 2 },
    store: {
      limits: {
        batchOperations: random.pick([1, 3, 100]),
        batchBytes: random.pick([20_000, Infinity]),
        batchesInFlight: random.pick([1, 2, 4]),
        fullBatchesInFlight: random.pick([undefined, 16]),
        anchorBytes: isCramped ? 40_000 : Infinity,
        anchors: isCramped ? 50 : 1,
      },
      anchorTimeoutMs: isGentle ? 4000 : random.pick([1500, 3000]),
      entryBytes: 4000,
      latencyMs: random.pick([1, 5, 20]),
      isPiecemeal: random.chance(0.5),
      staleRate: random.pick([0, 0.5]),
      spuriousRate: random.pick([0, 0, 0.3]),
      lateRate: faultRate() / 2,
      lostRate: faultRate(),
      refusedRate: faultRate() / 4,
    },
  };
}
