import type { Session } from "../../../clients/typescript/src/index.js";
import { EXIT, Failure } from "../exit.js";

/** One of the runs that a process is inside. TENURE_RUNS lists them, outermost first. */
export interface EnclosingRun {
  /** Also marks the processes of the job. */
  readonly id: string;
  readonly storeId: string;
  readonly names: readonly string[];
  readonly fence: string;
}

/** The environment of a job. */
export function environmentIn(run: EnclosingRun): NodeJS.ProcessEnv {
  return { ...process.env, TENURE_FENCE: run.fence, TENURE_RUNS: JSON.stringify([...enclosingRuns(), run]) };
}

/** Shared and semaphore claims are refused too: a writer that queued between the two would stop all three. */
export async function refuseNesting(session: Session, wanted: readonly string[]): Promise<void> {
  for (const { storeId, names, fence } of enclosingRuns()) {
    const name = names.find((held) => wanted.includes(held));
    if (name === undefined || storeId !== session.storeId) continue;
    // The variable can outlive its run, as when `at` saves it.
    if (await session.check(name, BigInt(fence)).catch(() => true)) {
      const cause = `${JSON.stringify(name)} is held by the tenure run that this one is inside`;
      throw new Failure(EXIT.usage, `${cause}, so it would wait for itself`);
    }
  }
}

function enclosingRuns(): EnclosingRun[] {
  try {
    const runs = JSON.parse(process.env.TENURE_RUNS || "[]") as EnclosingRun[];
    return runs.map(({ id, storeId, names, fence }) => ({ id, storeId, names: [...names], fence: `${BigInt(fence)}` }));
  } catch {
    throw new Failure(EXIT.usage, "TENURE_RUNS is not as tenure run wrote it; unset it");
  }
}
