import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { connect } from "tenure-lock";
import { number } from "../format.js";
import { positive } from "../options.js";
import { drift } from "../statistics.js";
import { cpuMs, residentMb } from "../usage.js";
import { check, checkNone, finish, note, type Tally } from "./checks.js";
import { deploy, secondsUntil } from "./deployment.js";

const SAMPLES = 40;
const TICK_MS = 10;
const HOLD_MS = 20;
/** These names are also wanted through a second coordinator, without which no watch would ever be set. */
const CONTESTED_EVERY = 8;
const GROWTH_ALLOWED = 1.1;
const CLEAN_UP_SECONDS = 60;

const options = new Command("make soak")
  .option("--rate <n>", "new names a second", positive, 1000)
  .option("--duration <seconds>", "how long", positive, 1200)
  .parse()
  .opts();

const { zooKeeper, coordinators, counts } = await deploy(2);
const [main, rival] = await Promise.all(coordinators.map(({ address }) => connect(address)));
const pids = coordinators.map(({ child }) => child.process.pid!);
const everyone = [...pids, zooKeeper.server.pid!, process.pid];
const idle = await counts();
const failures: Tally = {};
let [names, claims, finished] = [0, 0, 0];

function claim(session, name: string): void {
  claims++;
  session
    .withLock(name, () => sleep(HOLD_MS))
    .catch((error) => note(failures, error))
    .finally(() => finished++);
}

const [startMs, cpuBefore] = [performance.now(), cpuMs(everyone)];
const ticker = setInterval(() => {
  for (; names < ((performance.now() - startMs) / 1000) * options.rate; names++) {
    claim(main, `soak-${names}`);
    if (names % CONTESTED_EVERY === 0) claim(rival, `soak-${names}`);
  }
}, TICK_MS);

const samples = [];
while (samples.length < SAMPLES) {
  await sleep(Math.max(0, startMs + ((samples.length + 1) * options.duration * 1000) / SAMPLES - performance.now()));
  const { nodes, watches } = await counts();
  const [firstMb, secondMb] = pids.map((pid) => Math.round(residentMb(pid)));
  samples.push({ firstMb, secondMb, nodes, watches });
  const seconds = Math.round((performance.now() - startMs) / 1000);
  if (samples.length % 2 === 0)
    console.log(`      ${seconds} s: ${firstMb} and ${secondMb} MB, ${nodes} nodes, ${watches} watches`);
}
clearInterval(ticker);

const cores = (cpuMs(everyone) - cpuBefore) / (performance.now() - startMs);
check(
  claims - finished < options.rate,
  `${finished} of ${claims} claims on ${names} names were done at the end, on ${number(cores)} cores`,
);
checkNone(failures, "failed claims");
// Clean-up comes in bursts, so beside the tenth a count may swing by one second's names.
for (const [field, what, slack] of [
  ["firstMb", "MB in the first coordinator", 0],
  ["secondMb", "MB in the second", 0],
  ["nodes", "nodes", options.rate],
  ["watches", "watches", options.rate / CONTESTED_EVERY],
] as const) {
  const { early, late } = drift(samples.map((sample) => sample[field]));
  check(late <= early * GROWTH_ALLOWED + slack, `${what}: ${early} in the second quarter, ${late} in the last`);
}

let last = idle;
const isClean = async () => (last = await counts()).nodes <= idle.nodes && last.watches <= idle.watches;
const seconds = await secondsUntil(isClean, CLEAN_UP_SECONDS);
const left = `${last.nodes} nodes and ${last.watches} watches ${number(seconds ?? CLEAN_UP_SECONDS)} s later`;
check(seconds !== undefined, `${left}, against ${idle.nodes} and ${idle.watches} at the start`);
finish();
