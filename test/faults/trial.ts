import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "../support/waiting.js";
import { check } from "./checker.js";
import { Cluster, type StoreKind, type Timing } from "./cluster.js";
import { nowMs, type Fact } from "./history.js";
import { Nemesis } from "./nemesis.js";

/** Short, so that many faults outlast a lease and an anchor. */
export const SHORT: Timing = { ttlMs: 2500, anchorTimeoutMs: 5000 };
export const DEFAULTS: Timing = { ttlMs: 10_000, anchorTimeoutMs: 15_000 };

export interface Verdict {
  violations: string[];
  history: Fact[];
  faults: Map<string, number>;
}

/** Runs the workload under `script`, lets the cluster recover, and judges what happened. */
export async function trial(
  kind: StoreKind,
  timing: Timing,
  script: (nemesis: Nemesis, cluster: Cluster) => Promise<void>,
): Promise<Verdict> {
  const cluster = new Cluster(timing);
  try {
    await cluster.start(kind);
    const nemesis = new Nemesis(cluster, 1.4 * timing.anchorTimeoutMs);
    const violations: string[] = [];
    const expect = (promise: Promise<unknown>) => promise.catch((error) => void violations.push(error.message));
    await expect(script(nemesis, cluster));
    await expect(progress(cluster));

    for (const { child } of cluster.workers) child.process.stdin.end();
    await expect(
      eventually(() => cluster.workers.every(({ child }) => !child.alive), "every claim to be answered", 60_000),
    );
    let left: string[] = [];
    const isEmpty = async () => (left = await cluster.store.leftovers(cluster.url)).length === 0;
    await eventually(isEmpty, "an empty store", 75_000).catch(() =>
      violations.push(`left in the store: ${left.slice(0, 10)}`),
    );

    for (const { child } of cluster.workers)
      if (child.process.exitCode) violations.push(`a client crashed: ${child.stderr}`);
    const dead = cluster.nodes.map(({ coordinator }) => coordinator.child).filter((child) => !child.alive);
    const crashes = [...nemesis.crashes, ...dead.map((child) => child.stderr.slice(-2000))];
    const history = cluster.history();
    violations.push(...crashes.map((crash) => `a coordinator crashed: ${crash}`), ...check(history));
    if (violations.length > 0) violations.push(`the history and the logs are in ${keep(cluster, history)}`);
    return { violations, history, faults: nemesis.counts };
  } finally {
    await cluster.stop();
  }
}

/** Waits until every client has been granted a lock that it asked for after this call. */
export async function progress(cluster: Cluster): Promise<void> {
  const sinceMs = nowMs();
  const isServed = (worker: string) => {
    const facts = cluster.latest(worker);
    const asked = new Set(facts.filter((fact) => fact.kind === "asked" && fact.at > sinceMs).map((fact) => fact.claim));
    return facts.some((fact) => fact.kind === "granted" && asked.has(fact.claim));
  };
  await eventually(
    () => cluster.workers.every(({ id }) => isServed(id)),
    "every client to be granted a lock again",
    60_000,
  );
}

/** How often each reason ended a claim, as `lost REASON` or `failed REASON`. */
export function endings(history: Fact[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const fact of history)
    if ("reason" in fact) counts[`${fact.kind} ${fact.reason}`] = (counts[`${fact.kind} ${fact.reason}`] ?? 0) + 1;
  return counts;
}

function keep(cluster: Cluster, history: Fact[]): string {
  const dir = mkdtempSync(join(tmpdir(), "tenure-violation-"));
  writeFileSync(join(dir, "history.jsonl"), history.map((fact) => `${JSON.stringify(fact)}\n`).join(""));
  cluster.nodes.forEach(({ coordinator }, i) =>
    writeFileSync(join(dir, `coordinator-${i}.log`), coordinator.child.stderr),
  );
  return dir;
}
