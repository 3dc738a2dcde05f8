import Table from "cli-table3";
import prettyMs from "pretty-ms";
import type { EntryInfo } from "../../clients/typescript/src/index.js";
import { inert } from "./text.js";

type Cell = string | number | bigint | undefined;

/** The library's layout takes time in the square of the rows. */
const ROWS_PER_TABLE = 200;
const BORDERS = ["top", "bottom", "left", "right", "mid"].flatMap((side) =>
  ["", "-mid", "-left", "-right"].map((part) => [side + part, ""]),
);

export function printLine(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value, (_key, field: unknown) => (typeof field === "bigint" ? String(field) : field)));
}

/** On a terminal, a table under `head`, or the `empty` line. Elsewhere, only the rows, with tabs between cells. */
export function printTable(head: string[], cells: readonly Cell[][], empty: string): void {
  const rows = cells.map((row) => row.map((cell) => inert(String(cell ?? "")) || "-"));
  if (!process.stdout.isTTY) return void process.stdout.write(rows.map((row) => `${row.join("\t")}\n`).join(""));
  if (rows.length === 0) printLine(empty);
  for (let first = 0; first < rows.length; first += ROWS_PER_TABLE) {
    const table = new Table({
      head,
      chars: { ...Object.fromEntries(BORDERS), middle: "  " },
      style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    });
    table.push(...rows.slice(first, first + ROWS_PER_TABLE));
    process.stdout.write(`${table.toString().replace(/ +$/gm, "")}\n`);
  }
}

export function mode({ mode, permits, limit }: EntryInfo): string {
  return mode === "semaphore" ? `${permits} of ${limit}` : mode;
}

export function span(ms: number | undefined): string | undefined {
  return ms === undefined ? undefined : prettyMs(Math.max(0, ms), { unitCount: 2 });
}

export function holder({ owner, fence, value }: EntryInfo): string {
  return `${JSON.stringify(owner)} (fence ${fence}${value && `, value ${JSON.stringify(value)}`})`;
}
