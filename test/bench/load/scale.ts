import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { connect } from "tenure-lock";
import { count } from "../../../src/cli/options.js";
import { startCoordinator } from "../../support/coordinator.js";
import { CROWD, Worker } from "../driver.js";
import { number } from "../format.js";
import { positive } from "../options.js";
import { cpuMs, openFileLimit, residentMb } from "../usage.js";
import { check, checkNone, finish, merged } from "./checks.js";
import { deploy, secondsUntil } from "./deployment.js";

const CROWDS = 4;
const SPARE_FILES = 200;
const MEMORY_LIMIT_MB = 1000;
/** Longer than a lease, so that a session which was starved has had time to expire. */
const AFTERMATH_SECONDS = 12;
/** Half of what a client has in hand at the worst moment, and long enough for all their heartbeats to pile up. */
const FREEZE_SECONDS = 3;
const PATIENCE_SECONDS = 300;
const PROGRESS_MS = 15_000;

const options = new Command("make scale")
  .option("--sessions <n>", "sessions", count, 20_000)
  .option("--connections <n>", "how many have a connection of their own; all by default", count)
  .option("--locks <n>", "held locks, shared out among the sessions", count, 100_000)
  .option("--duration <seconds>", "how long they are held", positive, 300)
  .parse()
  .opts();

const { zooKeeper, store, coordinators, counts } = await deploy(1);
const [{ address, child }] = coordinators;
const pid = child.process.pid!;
const ownEntries = (await counts()).entries;

const connections = Math.min(options.connections ?? Infinity, openFileLimit(pid) - SPARE_FILES);
const sessionsEach = Math.ceil(options.sessions / CROWDS);
const connectionsEach = Math.floor(connections / CROWDS);
const crowdLocks = Math.ceil(options.locks / CROWDS);
const sharing = (sessionsEach - connectionsEach) * CROWDS;
if (sharing > 0) console.log(`      ${sharing} sessions come through ${CROWDS} proxies, with one connection each`);

let gathered = 0;

const progress = setInterval(async () => {
  const used = `${number(residentMb(pid))} MB and ${number(cpuMs([pid]) / 1000)} s of CPU`;
  console.log(`      ${Math.round(performance.now() / 1000)} s: ${(await counts()).entries} entries, ${used}`);
}, PROGRESS_MS);

async function gather(crowdCount: number): Promise<Worker[]> {
  const startMs = performance.now();
  // They stand for other machines, so they get what the coordinator leaves of this one.
  const crowds = Array.from({ length: crowdCount }, () => new Worker(["nice", ...CROWD]));
  const order = () => ({
    address,
    prefix: `crowd${gathered++}-`,
    sessions: sessionsEach,
    connections: connectionsEach,
    locks: crowdLocks,
  });
  const reports = await Promise.all(crowds.map((crowd) => crowd.ask(order(), PATIENCE_SECONDS)));
  const total = (field: string) => reports.reduce((sum, report) => sum + report[field], 0);
  const took = `${number((performance.now() - startMs) / 1000)} s`;
  check(
    total("held") === crowdCount * crowdLocks,
    `${total("sessions")} sessions took ${total("held")} locks in ${took}`,
  );
  checkNone(merged(reports.map(({ refusals }) => refusals)), "refusals");
  return crowds;
}

async function checkKept(crowds: Worker[], when: string): Promise<void> {
  const reports = await Promise.all(crowds.map((crowd) => crowd.ask({}, PATIENCE_SECONDS)));
  checkNone(merged(reports.map(({ losses }) => losses)), `locks lost ${when}`);
  const entries = (await counts()).entries - ownEntries;
  check(entries >= reports.reduce((sum, { held }) => sum + held, 0), `ZooKeeper has ${entries} entries`);
}

async function checkFreed(left: number, what: string): Promise<void> {
  // The coordinator's own nodes grow in number with its anchors.
  const seconds = await secondsUntil(async () => (await counts()).entries <= left * 1.01 + ownEntries, 60);
  check(
    seconds !== undefined,
    `${what} ${seconds === undefined ? "are still there after 60" : `left ZooKeeper in ${number(seconds)}`} s`,
  );
}

const crowds = await gather(CROWDS);
const cpuBefore = cpuMs([pid]);
await sleep(options.duration * 1000);
console.log(
  `      the coordinator used ${number((cpuMs([pid]) - cpuBefore) / 1000 / options.duration)} of a core to keep them`,
);
await checkKept(crowds, `in ${options.duration} s`);

for (const [who, frozen] of [
  ["the coordinator", pid],
  ["ZooKeeper", zooKeeper.server.pid!],
] as const) {
  process.kill(frozen, "SIGSTOP");
  await sleep(FREEZE_SECONDS * 1000);
  process.kill(frozen, "SIGCONT");
  await sleep(AFTERMATH_SECONDS * 1000);
  await checkKept(crowds, `after ${who} stood still for ${FREEZE_SECONDS} s`);
}

const dropped = crowds.splice(CROWDS / 2);
for (const crowd of dropped) crowd.signal("SIGKILL");
await checkFreed(
  crowds.length * crowdLocks,
  `the locks of ${dropped.length * sessionsEach} sessions, dropped at once,`,
);
await sleep(AFTERMATH_SECONDS * 1000);
await checkKept(crowds, "by the other sessions");

// Back to the full number, since it is the closing of a full ZooKeeper session that can make its log unreadable.
crowds.push(...(await gather(dropped.length)));
const peakMb = residentMb(pid, "VmHWM");
check(
  peakMb < MEMORY_LIMIT_MB,
  `the coordinator's resident memory peaked at ${number(peakMb)} MB, of ${MEMORY_LIMIT_MB} allowed`,
);
clearInterval(progress);
await Promise.all([child, ...crowds].map((each) => each.stop()));
await checkFreed(0, "the killed coordinator's entries");

await zooKeeper.kill();
try {
  await zooKeeper.start();
  const session = await connect((await startCoordinator({ store })).address);
  await session.acquire("crowd0-0", { waitMs: 30_000 });
  check(true, "ZooKeeper restarted, and a new coordinator granted one of those locks");
} catch (error) {
  check(false, `after a restart of ZooKeeper: ${error.message}`);
}
finish();
