import * as format from "./format.js";
import type { Results } from "./results.js";
import { ROWS } from "./rows.js";
import { judge } from "./verdict.js";

const [WIDTH, LEFT, RIGHT, TOP, LINE] = [900, 285, 705, 84, 21];
const [MET, MISSED, INK, FAINT] = ["#2b6cb0", "#d9730d", "#1a202c", "#dde2e8"];

function text(x: number, y: number, words: string, attributes = ""): string {
  return `<text x="${x.toFixed(1)}" y="${y}" ${attributes}>${words.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</text>`;
}

function box(x: number, y: number, width: number, height: number, fill: string): string {
  return `<rect x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${height}" fill="${fill}"/>`;
}

/** A bar for each throughput row that has a peer. It starts at 1×, on a log scale, so one that is behind points left. */
export function chart(results: Results): string {
  const bars = ROWS.filter((row) => row.metric === "throughput" && !row.baseline && results[row.id]).map((row) => {
    return { row, verdict: judge(row, results[row.id].rounds), target: row.must ?? row.goal! };
  });
  const powers = bars
    .flatMap(({ verdict, target }) => [verdict.value, target])
    .map(Math.log2)
    .filter(Number.isFinite);
  const [low, high] = [Math.floor(Math.min(-1, ...powers)), Math.ceil(Math.max(1, ...powers))];
  const at = (ratio: number) =>
    LEFT + ((Math.min(high, Math.max(low, Math.log2(ratio))) - low) / (high - low)) * (RIGHT - LEFT);

  const marks: string[] = [];
  let y = TOP;
  for (const [index, { row, verdict, target }] of bars.entries()) {
    if (row.table !== bars[index - 1]?.row.table)
      marks.push(text(16, (y += LINE + 6), row.table, 'font-weight="bold"'));
    y += LINE;
    const [from, to] = [at(1), at(verdict.value)].sort((a, b) => a - b);
    marks.push(
      text(28, y, row.title),
      box(from, y - 11, to - from, 13, verdict.value >= target ? MET : MISSED),
      box(at(target) - 1, y - 14, 2, 19, INK),
      text(RIGHT + 14, y, format.result(row, verdict)),
    );
  }
  const grid = Array.from({ length: high - low + 1 }, (_, step) => 2 ** (low + step)).flatMap((ratio) => [
    box(at(ratio) - 0.5, TOP + 8, 1, y - TOP + 2, ratio === 1 ? "#718096" : FAINT),
    text(at(ratio), TOP, `${format.number(ratio)}×`, 'text-anchor="middle"'),
  ]);
  const height = y + 24;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}"`,
    ` font-family="Helvetica, Arial, sans-serif" font-size="13" fill="${INK}">`,
    box(0, 0, WIDTH, height, "#fff"),
    text(16, 28, "Tenure's cycles a second, as a multiple of its peer's", 'font-size="17" font-weight="bold"'),
    ...[box(16, 41, 2, 17, INK), text(25, 54, "target")],
    ...[box(84, 43, 18, 13, MET), text(108, 54, "reached"), box(178, 43, 18, 13, MISSED), text(202, 54, "missed")],
    ...grid,
    ...marks,
    "</svg>\n",
  ].join("\n");
}
