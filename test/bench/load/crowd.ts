// Many sessions of the public client in one process, each on its own connection. It answers each order with a report.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "tenure-lock";
import { note, type Tally } from "./checks.js";
import { funnel } from "./funnel.js";

const OPENING_AT_ONCE = 32;
const FLOOD_SESSIONS = 16;
const PAUSE_AFTER_REFUSAL_MS = 1000;

const report = { sessions: 0, held: 0, cycles: 0, refusals: {} as Tally, losses: {} as Tally };

const ORDERS = {
  report() {},

  /** Opens sessions which each take their share of the locks, and keep them. Those past `connections` share one. */
  async hold({ address, prefix, sessions, connections = sessions, locks }) {
    const shared = sessions > connections && (await funnel(address));
    let opened = 0;
    async function open(index: number) {
      const session = await connect(index < connections ? address : shared, { connectTimeoutMs: 30_000 });
      report.sessions++;
      const take = async (_, each: number) => {
        const lock = await session.acquire(`${prefix}${index}-${each}`);
        report.held++;
        lock.signal.addEventListener("abort", () => note(report.losses, lock.signal.reason));
      };
      const share = Math.floor(locks / sessions) + Number(index < locks % sessions);
      await Promise.all(Array.from({ length: share }, take));
    }
    async function opener() {
      while (opened < sessions) await open(opened++).catch((error) => note(report.refusals, error));
    }
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, opener));
  },

  /** Keeps this many tasks asking for new names, all at once. */
  async flood({ address, tasks, seconds }) {
    const sessions = await Promise.all(Array.from({ length: FLOOD_SESSIONS }, () => connect(address)));
    const endMs = performance.now() + seconds * 1000;
    let names = 0;
    async function runTask(_, task: number) {
      while (performance.now() < endMs) {
        try {
          await sessions[task % FLOOD_SESSIONS].withLock(`flood-${names++}`, () => report.cycles++);
        } catch (error) {
          note(error.code === "LOCK_LOST" ? report.losses : report.refusals, error);
          await sleep(PAUSE_AFTER_REFUSAL_MS * (0.5 + Math.random()));
        }
      }
    }
    await Promise.all(Array.from({ length: tasks }, runTask));
  },
};

for await (const line of createInterface(process.stdin)) {
  const { order, ...details } = JSON.parse(line);
  await ORDERS[order](details);
  console.log(JSON.stringify(report));
}
process.exit();
