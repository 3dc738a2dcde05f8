// What goes first when there is more work than the stream or the store can take at once.
import assert from "node:assert/strict";
import { WINDOW_COMMANDS } from "../../clients/typescript/src/lease/window.js";
import type { Client } from "./client.js";
import { script, type Stage } from "./script.js";

function burst(client: Client, count: number) {
  return Array.from({ length: count }, (_, index) => client.acquire(`burst-${index}`, { brief: true }));
}

/** Fills a slow store with small batches of deletes, and returns how many are left when a bystander's is through. */
async function leftBehindBystander(s: Stage, end: (crowd: Client) => void): Promise<number> {
  const [crowd, bob] = [s.client("crowd", ["A"]), s.client("bob", ["A"])];
  const tickets = burst(crowd, 400);
  const lock = await s.held(bob, "x");
  await s.until(() => tickets.every(({ state }) => state === "held"));
  Object.assign(s.server("A").store.limits, { batchOperations: 16 });
  s.server("A").store.delaysMs.request = 20;
  end(crowd);
  await s.run(10);
  await s.released(lock);
  return tickets.filter((_, index) => s.labels(`burst-${index}`).length > 0).length;
}

script("a release passes the many releases of another session", async (s) => {
  const left = await leftBehindBystander(s, (crowd) => crowd.tickets.forEach((ticket) => crowd.letGo(ticket)));
  assert.ok(left > 250, `only ${left} were passed`);
});

script("a release passes all the deletes of a dropped session", async (s) => {
  const left = await leftBehindBystander(s, (crowd) => crowd.openPipes[0]!.reset());
  assert.ok(left > 350, `only ${left} were passed`);
});

script("a release passes its own session's burst of claims, and every one of them is still served", async (s) => {
  const ann = s.client("ann", ["A"]);
  const lock = await s.held(ann, "x");
  const tickets = burst(ann, 4 * WINDOW_COMMANDS);
  const cancelled = tickets.pop()!;
  ann.letGo(cancelled);
  await s.released(lock);
  assert.ok(ann.openPipes[0]!.labels.size <= 1 + 2 * WINDOW_COMMANDS, "the release waited behind the burst");
  await s.until(() => cancelled.isGone && tickets.every(({ state }) => state === "held"));
  assert.deepEqual(s.labels(`burst-${tickets.length}`), []);
});
