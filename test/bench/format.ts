import type { Row } from "./rows.js";
import type { Spread } from "./statistics.js";
import type { Verdict } from "./verdict.js";

export function number(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function range({ median, min, max }: Spread, unit = ""): string {
  return `${number(median)}${unit} (${number(min)}–${number(max)})`;
}

export function amount({ metric }: Row, value: number): string {
  return { throughput: "#×", p99: "#×", worstMs: "# ms", extraMs: "# ms more" }[metric].replace("#", number(value));
}

export function result(row: Row, { value, rival }: Verdict): string {
  return amount(row, value) + (rival && row.metric !== "extraMs" ? ` ${rival}` : "");
}

export function target(row: Row): string {
  const { metric, must, goal } = row;
  const bound = metric === "throughput" ? "≥" : "≤";
  return [must && `${bound} ${amount(row, must)}`, goal && `goal ${amount(row, goal)}`].filter(Boolean).join(", ");
}

export function standing({ must }: Row, verdict: Verdict): string {
  if (verdict.standing === "missed") return "MISSED";
  return verdict.standing === "goal missed" && must !== undefined ? "met, goal missed" : verdict.standing;
}
