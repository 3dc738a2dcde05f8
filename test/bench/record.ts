// Merges the last run into the recorded results, row by row, and draws the docs' tables and chart from those.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/scratch.js";
import { chart } from "./chart.js";
import { LAST_RUN, readResults, RECORDED, writeResults } from "./results.js";
import { behind, fillIn, tables } from "./tables.js";

const PAGE = join(ROOT, "docs/performance.md");

const lastRun = readResults(LAST_RUN);
if (Object.values(lastRun).some(({ setup }) => setup.profiled)) {
  console.error("The last run was slowed by the profiler. Run it again without PROFILE.");
  process.exit(1);
}
const results = { ...readResults(RECORDED), ...lastRun };
if (Object.keys(results).length === 0) {
  console.error("There is nothing to record. Run `make bench` first.");
  process.exit(1);
}
writeResults(RECORDED, results);
writeFileSync(join(ROOT, "docs/performance.svg"), chart(results));
writeFileSync(PAGE, fillIn(readFileSync(PAGE, "utf8"), { results: tables(results), behind: behind(results) }));
console.log(`Recorded ${Object.keys(lastRun).length} rows in docs/performance.md.`);
