import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Admin } from "../../clients/typescript/src/index.js";
import { startCoordinator } from "../support/coordinator.js";
import { startRedis } from "../support/redis.js";
import { scratchDir } from "../support/scratch.js";
import { eventually } from "../support/waiting.js";
import { Adapter } from "./adapter.js";
import { CLIENTS, type Client } from "./clients.js";

const NAME = "counter";
const ROUNDS = 10;

let redis, coordinators;
before(async () => {
  redis = await startRedis({ durability: "none" });
  const store = await redis.freshUrl();
  coordinators = await Promise.all([startCoordinator({ store }), startCoordinator({ store })]);
});
after(() => Promise.all([redis, ...coordinators].map((server) => server.stop())));

/** Processes that each read a file, pause, and write it back one higher. */
class Counting {
  readonly file = join(scratchDir("counter"), "count");
  readonly workers = [];

  constructor(private readonly unlocked: boolean) {
    writeFileSync(this.file, "0");
  }

  /** One process for each, spread over the coordinators. They start counting together. */
  async start(clients: Client[]) {
    for (const [n, client] of clients.entries()) {
      this.workers.push({ adapter: new Adapter(client), owner: `${client.name}-${n}` });
    }
    const sessions = await Promise.all(
      this.workers.map(({ adapter, owner }, n) =>
        adapter.connect(coordinators[n % 2].address, { owner, ttlMs: 60_000 }),
      ),
    );
    for (const [n, session] of sessions.entries()) {
      this.workers[n].count = session.send("count", { name: NAME, file: this.file, unlocked: this.unlocked });
    }
  }

  /** Waits until every live process has counted some more. */
  async progress() {
    const live = this.workers.filter((worker) => worker.adapter.child.alive);
    const targets = live.map(({ count }) => count.events.length + ROUNDS);
    const isDone = ({ count }, n) => (assert.equal(count.reply, undefined), count.events.length >= targets[n]);
    await eventually(() => live.every(isDone), "every process to count");
  }

  async stop() {
    await Promise.all(this.workers.map((worker) => worker.adapter.child.stop()));
  }

  get reports() {
    return this.workers.flatMap(({ count }) => count.events).sort((a, b) => a.value - b.value);
  }

  /** An update is lost when two processes write the same number. */
  get lostUpdates(): number {
    return this.reports.length - new Set(this.reports.map((report) => report.value)).size;
  }
}

/** Freezes the process until the store shows it as the holder, and kills it there. */
async function killWhileHolding({ adapter: { child }, owner }, admin: Admin) {
  await eventually(async () => {
    child.signal("SIGSTOP");
    const { holders, waiters } = await admin.inspect(NAME);
    if (![...holders, ...waiters].some((entry) => entry.owner === owner)) child.signal("SIGCONT");
    return holders[0]?.owner === owner;
  }, `${owner} to hold the lock`);
  await child.stop();
}

test("processes in every language share one counter while holders are killed, and lose no update", async (t) => {
  const counting = new Counting(false);
  t.after(() => counting.stop());
  await using admin = new Admin(coordinators[0].address);
  const { workers } = counting;
  await counting.start([...CLIENTS, ...CLIENTS]);
  await counting.progress();
  for (const victim of workers.slice(0, CLIENTS.length)) {
    await killWhileHolding(victim, admin);
    await counting.progress();
  }
  await counting.stop();

  const { reports } = counting;
  assert.equal(counting.lostUpdates, 0);
  // Each process may have died between a write and its report.
  const unreported = Number(readFileSync(counting.file, "utf8")) - reports.length;
  assert.ok(unreported >= 0 && unreported <= workers.length, `${unreported} unreported`);
  assert.ok(
    reports.slice(1).every((report, n) => BigInt(report.fence) > BigInt(reports[n].fence)),
    "the fence is not high enough",
  );
  t.diagnostic(`${reports.length} updates by ${workers.length} processes`);
});

test("without the lock, the same processes lose updates", async (t) => {
  const counting = new Counting(true);
  t.after(() => counting.stop());
  await counting.start(CLIENTS.length > 1 ? CLIENTS : [...CLIENTS, ...CLIENTS]);
  await counting.progress();
  await eventually(() => counting.lostUpdates > 0, "a lost update");
  await counting.stop();
  assert.ok(Number(readFileSync(counting.file, "utf8")) < counting.reports.length, "the count should fall short");
  t.diagnostic(`${counting.lostUpdates} of ${counting.reports.length} updates lost`);
});
