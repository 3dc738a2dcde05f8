// Tasks of the public client that all ask for new names at once. It answers each JSON order with a report.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "tenure-lock";
import { note, type Tally } from "./checks.js";

const SESSIONS = 16;
const PAUSE_AFTER_REFUSAL_MS = 1000;

async function flood({ address, tasks, seconds }) {
  const report = { cycles: 0, refusals: {} as Tally, losses: {} as Tally };
  const sessions = await Promise.all(Array.from({ length: SESSIONS }, () => connect(address)));
  // Their heartbeats share a stream with the flood.
  const kept = await Promise.all(sessions.map((session, index) => session.acquire(`flooder-${index}`)));
  const endMs = performance.now() + seconds * 1000;
  let names = 0;
  async function runTask(_, task: number) {
    while (performance.now() < endMs) {
      try {
        await sessions[task % SESSIONS].withLock(`flood-${names++}`, () => report.cycles++);
      } catch (error) {
        note(error.code === "LOCK_LOST" ? report.losses : report.refusals, error);
        await sleep(PAUSE_AFTER_REFUSAL_MS * (0.5 + Math.random()));
      }
    }
  }
  await Promise.all(Array.from({ length: tasks }, runTask));
  for (const { signal } of kept) if (signal.aborted) note(report.losses, signal.reason);
  await Promise.all(sessions.map((session) => session.close()));
  return report;
}

for await (const line of createInterface(process.stdin)) console.log(JSON.stringify(await flood(JSON.parse(line))));
process.exit();
