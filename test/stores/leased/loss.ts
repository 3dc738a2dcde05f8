import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "../../support/backend.js";
import { eventually } from "../../support/waiting.js";
import { BRIEF, Party, retried } from "./rig.js";

/**
 * Checks that `next`, whose store has lost `held`, can neither read nor take the lock while the holder's coordinator
 * could still be vouching for it, and that it then gets a higher fence.
 */
export async function waitsOut(next: Party, holder: Party, held: { name: string; fence: bigint }) {
  const old = holder.anchor;
  const reading = retried(() => next.store.read(held.name)).then(() => performance.now());
  const openedAtMs = await next.reopen().then(() => performance.now());
  const { fence } = await next.append(held.name);
  await eventually(async () => (await next.places(held.name)).length === 1, "the old entries to go");
  assert(Math.min(openedAtMs, await reading) > old.vouchedUntil(), "the lock was to be had while its lease still ran");
  assert(fence > held.fence, `fence ${fence} came after ${held.fence}`);
}

/** Steps the server's wall clock a day each way, under a live anchor and a coordinator that would reap it. */
export async function survivesClockSteps(
  t: TestContext,
  backend: Backend,
  step: (offset: string) => void,
  seconds: () => Promise<number>,
) {
  const url = await backend.freshUrl();
  const [alice, bob] = await Promise.all([
    Party.on(t, url, { anchorTimeoutMs: 4 * BRIEF.anchorTimeoutMs }),
    Party.on(t, url),
  ]);
  const entries = [await alice.append("a")];
  for (const days of [1, -1]) {
    step(days > 0 ? "+1d" : "-1d");
    await eventually(async () => Math.round(((await seconds()) - Date.now() / 1000) / 86_400) === days, "the step");
    // Long enough for both to have surveyed the anchors.
    await sleep(1_200);
    const vouchedUntilMs = alice.anchor.vouchedUntil();
    await eventually(() => alice.anchor.vouchedUntil() > vouchedUntilMs, "a heartbeat");
    entries.push(await retried(() => bob.append("a")));
    assert.equal(entries.at(-1)!.fence > entries.at(-2)!.fence, true);
  }
  assert.deepEqual(
    await bob.places("a"),
    entries.map(({ place }) => place),
  );
  assert.equal(!alice.ended && !bob.ended, true);
}
