import type { Contender } from "./contenders.js";
import { drive, DRIVERS } from "./driver.js";
import type { Request, Workload } from "./protocol.js";
import type { Stage } from "./stage.js";
import { cpuMs, settle } from "./usage.js";

/** The figures of one round. CPU time is in microseconds a cycle. */
export type Sample = Partial<
  Record<"perSecond" | "p50Ms" | "p99Ms" | "maxMs" | "driverUs" | "coordinatorUs" | "storeUs", number>
>;

export interface Round {
  stage: Stage;
  seconds: number;
  /** Cycles a second, or 0 for as fast as they go. */
  rate: number;
}

/** One thing that is measured, round after round. */
export interface Series {
  /** Unique among the series of a trial. */
  label: string;
  warmUp(round: Round): Promise<unknown>;
  measure(round: Round): Promise<Sample>;
}

/** Every task wants one name and holds it for a while, so a lock that doesn't exclude can't get through by luck. */
export const EXCLUSION_CHECK = { tasks: 12, names: 1, holdMs: 5, seconds: 0.2, rampSeconds: 0, rate: 0 };
const REWARM_SECONDS = 1;
/** Timing starts when each task has had time for this many cycles, or a slow library would pay for getting going. */
const RAMP_CYCLES = 1.5;
const LONGEST_RAMP_SECONDS = 3;

let runs = 0;

/** Acquire-and-release cycles, made by the contender's own driver process. */
export function cycles(contender: Contender, workload: Workload, label = contender.label): Series {
  let { rampSeconds } = workload;

  async function run({ stage, seconds, rate }: Round, changes: Partial<Request> = {}) {
    const { coordinatorPids, storePids, cleanedUp, ...target } = await contender.place(stage);
    const driver = await stage.driver(contender.label, DRIVERS[contender.language]);
    const prefix = workload.names ? `${workload.kind}-${contender.library}-` : `new-${++runs}-`;
    const request = {
      ...workload,
      ...target,
      library: contender.library,
      prefix,
      seconds,
      rate,
      holdMs: 0,
      ...changes,
    };
    if (contender.connectionPerTask) request.connections = request.tasks;
    const parties = [[driver.process.pid!], coordinatorPids, storePids];
    const before = parties.map(cpuMs);
    const answer = await drive(driver, request);
    const endedMs = performance.now();
    if (!workload.names) await cleanedUp?.();
    const cleanUpSeconds = (performance.now() - endedMs) / 1000;
    await settle(parties.flat());
    const usedUs = parties.map((pids, index) => ((cpuMs(pids) - before[index]) * 1000) / answer.allCycles);
    return { answer, usedUs, cleanUpSeconds };
  }

  return {
    label,
    async warmUp(round) {
      const { warmed } = round.stage;
      const longSeconds = round.seconds * (contender.language === "java" ? 2 : 1);
      const seconds = warmed.has(contender.label) ? Math.min(REWARM_SECONDS, round.seconds) : longSeconds;
      const { answer } = await run({ ...round, seconds }, { rampSeconds: 0 });
      const cycleSeconds = round.rate ? 0 : (workload.tasks * seconds) / answer.cycles;
      rampSeconds = Math.max(rampSeconds, Math.min(LONGEST_RAMP_SECONDS, RAMP_CYCLES * cycleSeconds));
      warmed.add(contender.label);
      const check = `checked ${contender.label} ${workload.kind}`;
      const names = workload.kind === "multi" ? 4 : 1;
      await round.stage.once(check, () => run(round, { ...EXCLUSION_CHECK, names, prefix: `check-${++runs}-` }));
    },
    async measure(round) {
      const { answer, usedUs, cleanUpSeconds } = await run(round, { rampSeconds });
      // Clean-up may trail by as much as the ramp. If it fell further behind, the rate wasn't sustainable.
      const owedSeconds = Math.max(0, cleanUpSeconds - rampSeconds);
      const perSecond = answer.cycles / round.seconds / (1 + owedSeconds / (rampSeconds + round.seconds));
      const [driverUs, coordinatorUs, storeUs] = usedUs;
      const { p50Ms, p99Ms, maxMs } = answer;
      return { perSecond, p50Ms, p99Ms, maxMs, driverUs, coordinatorUs, storeUs };
    },
  };
}
