// The rows that time whole processes.
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "tenure-lock";
import { Child } from "../support/child.js";
import { CLI } from "../support/coordinator.js";
import { ROOT } from "../support/scratch.js";
import type { Round, Series } from "./series.js";
import { latencies } from "./statistics.js";

const TIMES_A_ROUND = 3;
const PATIENCE_MS = 30_000;
/** Long enough for the holder's process and the waiter's coordinator to fall idle. */
const REST_MS = 100;
const HOLDER = `
  import { connect } from "tenure-lock";
  await (await connect(process.argv[1])).acquire("handoff");
  console.log("held");
  process.stdin.resume();
`;

function timed(label: string, timeMs: (round: Round) => Promise<number>): Series {
  async function measure(round: Round) {
    const timesMs: number[] = [];
    while (timesMs.length < TIMES_A_ROUND) timesMs.push(await timeMs(round));
    return latencies(timesMs);
  }
  return { label, warmUp: timeMs, measure };
}

async function timeNode(args: string[]): Promise<number> {
  const startMs = performance.now();
  const child = new Child(process.execPath, args, { timeout: PATIENCE_MS, killSignal: "SIGKILL" });
  const code = await child.exited;
  if (code !== 0) throw new Error(`node ${args.join(" ")} ended with ${code}: ${child.stderr}`);
  return performance.now() - startMs;
}

export const BARE_NODE = timed("node -e 0", () => timeNode(["-e", "0"]));

export const TENURE_RUN = timed("tenure run", async ({ stage }) => {
  const [{ address }] = await stage.coordinators(1);
  return timeNode([CLI, "run", "x", "--server", address, "--", "true"]);
});

/** From the SIGKILL of a holder to the grant of a waiter on another coordinator. */
export const HANDOFF = timed("Tenure", async ({ stage }) => {
  const [first, second] = await stage.coordinators(2);
  const session = await connect(second.address);
  const holder = new Child(process.execPath, ["--input-type=module", "-e", HOLDER, first.address], { cwd: ROOT });
  try {
    await holder.prints(/held/, PATIENCE_MS);
    let killedMs: number | undefined;
    async function onQueued() {
      await sleep(REST_MS);
      killedMs = performance.now();
      holder.signal("SIGKILL");
    }
    await session.acquire("handoff", { onQueued, waitMs: PATIENCE_MS });
    if (killedMs === undefined) throw new Error("the waiter was granted while the holder lived");
    return performance.now() - killedMs;
  } finally {
    await Promise.all([holder.stop(), session.close()]);
  }
});
