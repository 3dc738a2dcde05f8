import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../../support/waiting.js";
import { startEnsemble } from "../../support/zookeeper-ensemble.js";
import { rootOf } from "../../support/zookeeper.js";
import { Proxy } from "../../support/proxy.js";
import { BRIEF, Party, retried } from "./rig.js";

// A follower that is cut off goes on serving for a minute, so that only the store can notice.
const ensemble = await startEnsemble({ proxied: true, heap: "128m", config: { syncLimit: 120 } });
after(() => ensemble.stop());

const on = ({ port }: { port: number }, url: string) => `zookeeper://127.0.0.1:${port}${rootOf(url)}`;

test("a follower that is cut off from its leader vouches for nothing, though it still answers reads", async (t) => {
  const [url, leader, [follower]] = [await ensemble.freshUrl(), await ensemble.leader(), await ensemble.followers()];
  const [alice, bob] = [await Party.on(t, on(follower, url), BRIEF), await Party.on(t, on(leader, url))];
  const entry = await alice.append("a");
  const firstMs = alice.anchor.vouchedUntil();
  await eventually(() => alice.anchor.vouchedUntil() > firstMs, "a chain of probes");
  await bob.store.sync();
  ensemble.isolate(follower);
  t.after(() => ensemble.heal());
  await bob.hinted("a", "gone", entry);
  assert.equal(alice.anchor.vouchedUntil() < performance.now(), true);
  assert.match(await follower.ask("dump"), new RegExp(`${rootOf(url)}/a/${entry.id}-lock-`));
});

test("a read on a server that trails never hides what an anchor on another server committed", async (t) => {
  const [url, leader, [follower]] = [await ensemble.freshUrl(), await ensemble.leader(), await ensemble.followers()];
  const [toFollower, toLeader] = [await Proxy.to(follower.port), await Proxy.to(leader.port)];
  t.after(() => Promise.all([toFollower.close(), toLeader.close()]));
  toLeader.refuse();
  const alice = await Party.on(t, `zookeeper://${toFollower.address},${toLeader.address}${rootOf(url)}`);
  toLeader.heal();
  // With the follower cut off, a new session can only be on the leader. The one for reads stays where it is.
  ensemble.isolate(follower);
  t.after(() => ensemble.heal());
  const entry = await (await alice.reopen()).append("a");
  const reading = alice.places("a");
  // A stale answer would come at once; the right one has to wait for the follower.
  await Promise.race([reading, sleep(1000)]);
  ensemble.heal();
  assert.deepEqual(await reading, [entry.place]);
});

test("a crash of the leader costs no entry, and fences go on rising", async (t) => {
  const alice = await Party.on(t, await ensemble.freshUrl());
  const before = await alice.append("a");
  await (await ensemble.leader()).kill();
  await retried(() => alice.anchor.commit([]));
  const later = await retried(() => alice.append("b"));
  assert.equal(later.fence > before.fence, true);
  assert.deepEqual([await alice.places("a"), alice.ended], [[before.place], false]);
});
