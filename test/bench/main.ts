import Table from "cli-table3";
import { Command } from "commander";
import prettyMs from "pretty-ms";
import { count } from "../../src/cli/options.js";
import * as format from "./format.js";
import { positive } from "./options.js";
import { hardware, LAST_RUN, versions, writeResults, type Results } from "./results.js";
import { ROWS, type Row } from "./rows.js";
import { Stage, type Setting } from "./stage.js";
import { runTrial, type Outcome } from "./trial.js";
import { figure, judge } from "./verdict.js";

const options = new Command("make bench")
  .option("--rows <regex>", "only the rows whose id matches", (text) => new RegExp(text.trim(), "i"), /./)
  .option("--rounds <n>", "timed rounds for each contender", count, 5)
  .option("--duration <seconds>", "the length of a round", positive, 1)
  .option("--warmup <seconds>", "a driver's first warm-up; a JVM gets twice this", positive, 5)
  .option("--profile", "save each coordinator's CPU profile", false)
  .parse()
  .opts();

const timing = { rounds: options.rounds, seconds: options.duration, warmUpSeconds: options.warmup };
const setup = { hardware: hardware(), versions: await versions(), timing, profiled: options.profile };
const results: Results = {};
const failures = new Map<string, string>();

function newTable(head: string[]) {
  return new Table({ head, style: { head: [], border: [], compact: true } });
}

/** The same items, in lists that keep the order of each key's first appearance. */
function grouped<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  return new Map(items.map(keyOf).map((key) => [key, items.filter((item) => keyOf(item) === key)]));
}

function chosenRows(): Row[] {
  const matching = ROWS.filter(({ id }) => options.rows.test(id));
  return ROWS.filter((row) => matching.includes(row) || matching.some(({ trial }) => trial.rateOf === row.id));
}

function fullRateOfPeer(id: string): number | undefined {
  const rounds = results[id]?.rounds;
  return (
    rounds &&
    figure(
      rounds[
        judge(
          ROWS.find((row) => row.id === id)!,
          rounds,
        ).rival!
      ],
      "perSecond",
    ).median
  );
}

function printOutcomes(outcomes: Map<string, Outcome>): void {
  const table = newTable(["", "cycles/s", "p50 ms", "p99 ms", "max ms", "driver µs", "coordinator µs", "store µs"]);
  for (const [label, samples] of outcomes) {
    if (samples instanceof Error) {
      console.log(`${label} FAILED: ${samples.message}`);
      continue;
    }
    const cell = (field, show) => (samples[0][field] ? show(figure(samples, field)) : "");
    const median = (field) => cell(field, (spread) => format.number(spread.median));
    const rest = ["maxMs", "driverUs", "coordinatorUs", "storeUs"].map(median);
    table.push([label, cell("perSecond", format.range), median("p50Ms"), cell("p99Ms", format.range), ...rest]);
  }
  console.log(table.toString());
}

/** Whether every series lasted. */
async function measure(stage: Stage, rows: Row[]): Promise<boolean> {
  const { rateOf } = rows[0].trial;
  const rate = rateOf ? fullRateOfPeer(rateOf) : 0;
  if (rate === undefined) {
    for (const { id } of rows) failures.set(id, `no rate from ${rateOf}`);
    return true;
  }
  console.log(`\n${rows.map(({ id }) => id).join(", ")}${rate ? `, at ${format.number(rate)} cycles a second` : ""}`);
  const outcomes = await runTrial(rows, { stage, rate }, timing);
  printOutcomes(outcomes);
  for (const { id, subject, against, beside } of rows) {
    const labels = [subject, ...against, ...beside].map(({ label }) => label);
    const failed = labels.filter((label) => outcomes.get(label) instanceof Error);
    const rounds = Object.fromEntries(labels.map((label) => [label, outcomes.get(label)]));
    if (failed.length > 0) failures.set(id, failed.join(", "));
    else results[id] = { setup, rounds, ...(rate && { rate }) };
  }
  writeResults(LAST_RUN, results);
  return !rows.some(({ id }) => failures.has(id));
}

async function measureSetting(setting: Setting, rows: Row[]): Promise<void> {
  let stage = new Stage(setting, options.profile);
  // Ever-new names go last: Curator leaves their folders for ZooKeeper to remove, for minutes to come.
  const trials = [...grouped(rows, (row) => row.trial).values()];
  for (const trial of trials.sort(([a], [b]) => Number(a.id === "new-names") - Number(b.id === "new-names"))) {
    if (await measure(stage, trial)) continue;
    // A failure may have left a server dead or a lock taken.
    await stage.close();
    stage = new Stage(setting, options.profile);
  }
  await stage.close();
}

const rows = chosenRows();
if (rows.length === 0) {
  console.error(`No row matches ${options.rows}. The rows are:\n${ROWS.map(({ id }) => id).join(" ")}`);
  process.exit(1);
}
console.log(
  `${setup.hardware}\n${setup.versions}\nMedians of ${timing.rounds} rounds of ${timing.seconds} s (least–most); µs are CPU time a cycle`,
);
for (const [setting, group] of grouped(rows, (row) => row.trial.setting)) await measureSetting(setting, group);

const summary = newTable(["row", "result", "target", ""]);
for (const row of rows) {
  const verdict = results[row.id] && judge(row, results[row.id].rounds);
  const [found, standing] = verdict
    ? [format.result(row, verdict), format.standing(row, verdict)]
    : [failures.get(row.id), "FAILED"];
  summary.push([row.id, found, format.target(row), standing]);
}
console.log(
  `\n${summary.toString()}\nThat took ${prettyMs(performance.now())}. \`make bench-record\` puts these rows in the docs.`,
);
process.exit(failures.size > 0 ? 1 : 0);
