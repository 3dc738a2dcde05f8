// The generated parts of docs/performance.md.
import * as format from "./format.js";
import type { Result, Results } from "./results.js";
import { ROWS, type Row } from "./rows.js";
import type { Series } from "./series.js";
import { ahead, FIELDS, figure, judge } from "./verdict.js";

const CHART = "![Tenure's cycles a second in each row, as a multiple of its peer's](performance.svg)";

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->`. */
export function fillIn(page: string, parts: Record<string, string>): string {
  for (const [name, text] of Object.entries(parts)) {
    const part = new RegExp(`(<!-- ${name} -->)[^]*(<!-- /${name} -->)`);
    if (!part.test(page)) throw new Error(`the page has lost its <!-- ${name} --> markers`);
    page = page.replace(part, (_all, open, close) => `${open}\n\n${text}\n\n${close}`);
  }
  return page;
}

function line(cells: string[]): string {
  return `| ${cells.join(" | ")} |`;
}

function rowLine(row: Row, result: Result | undefined): string {
  const title = `${row.title}${result?.rate ? `, ${format.number(result.rate)} a second` : ""}<br>\`${row.id}\``;
  if (!result) return line([title, "not measured", "", "", format.target(row)]);
  const { rounds } = result;
  const shown = ({ label }: Series) =>
    format.range(figure(rounds[label], FIELDS[row.metric]), row.metric === "throughput" ? "" : " ms");
  const others = [...row.against, ...row.beside].map((series) => `${series.label} ${shown(series)}`);
  const verdict = judge(row, rounds);
  const outcome = `${format.target(row)}: ${format.standing(row, verdict)}`;
  return line([title, shown(row.subject), others.join("<br>"), `**${format.result(row, verdict)}**`, outcome]);
}

function setups(results: Results): string[] {
  const rowsOf = new Map<string, string[]>();
  for (const [id, { setup }] of Object.entries(results)) {
    const text = `${setup.hardware}, in ${setup.timing.rounds} rounds of ${setup.timing.seconds} s, with ${setup.versions}.`;
    rowsOf.set(text, [...(rowsOf.get(text) ?? []), `\`${id}\``]);
  }
  const commonestFirst = [...rowsOf].sort(([, a], [, b]) => b.length - a.length);
  return commonestFirst.map(([text, ids], index) => `${index ? `${ids.join(", ")}: measured` : "Measured"} on ${text}`);
}

export function tables(results: Results): string {
  const head = ["Work", "Tenure", "Beside it", "Result", "Target"];
  const sections = [...new Set(ROWS.map(({ table }) => table))].map((name) => {
    const lines = ROWS.filter(({ table }) => table === name).map((row) => rowLine(row, results[row.id]));
    return [`### ${name}\n`, line(head), line(head.map(() => "---")), ...lines].join("\n");
  });
  return [CHART, ...setups(results), ...sections].join("\n\n");
}

/** The rows that miss a target, or in which another library does better. */
export function behind(results: Results): string {
  const lines = ROWS.filter(({ id }) => results[id]).flatMap((row) => {
    const { rounds } = results[row.id];
    const { standing } = judge(row, rounds);
    const faults = [
      standing === "missed" && "misses its target",
      standing === "goal missed" && "short of its goal",
      ...(row.baseline ? [] : ahead(row, rounds))
        .filter((label) => !label.startsWith("Tenure"))
        .map((label) => `behind ${label}`),
    ].filter(Boolean);
    return faults.length > 0 ? `- \`${row.id}\`: ${faults.join("; ")}.` : [];
  });
  return lines.join("\n") || "No measured row misses its target or its goal, and no peer does better in one.";
}
