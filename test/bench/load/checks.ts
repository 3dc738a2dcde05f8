let hasFailed = false;

/** Prints a figure with its verdict. */
export function check(passed: boolean, figure: string): void {
  hasFailed ||= !passed;
  console.log(`${passed ? "PASS" : "FAIL"}  ${figure}`);
}

export function finish(): never {
  console.log(hasFailed ? "FAILED" : "PASSED");
  process.exit(hasFailed ? 1 : 0);
}

/** Counts by reason. */
export type Tally = Record<string, number>;

export function note(tally: Tally, error): void {
  const reason = error.reason ?? error.message;
  tally[reason] = (tally[reason] ?? 0) + 1;
}

export function merged(tallies: Tally[]): Tally {
  const sum: Tally = {};
  for (const [reason, times] of tallies.flatMap(Object.entries)) sum[reason] = (sum[reason] ?? 0) + times;
  return sum;
}

export function checkNone(tally: Tally, what: string): void {
  const found = Object.entries(tally).map(([reason, times]) => `${times} ${reason}`);
  check(found.length === 0, `${what}: ${found.join(", ") || "none"}`);
}
