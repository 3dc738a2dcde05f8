import assert from "node:assert/strict";
import { systemClock } from "../../../../clients/typescript/src/protocol/clock.js";
import { Link } from "../../../../src/stores/zookeeper/link.js";
import { exists } from "../../../../src/stores/zookeeper/requests.js";
import { parseUrl } from "../../../../src/stores/zookeeper/url.js";
import { Child } from "../../../support/child.js";
import { freePort } from "../../../support/ports.js";
import { Proxy } from "../../../support/proxy.js";
import { ROOT } from "../../../support/scratch.js";
import { eventually } from "../../../support/waiting.js";
import { append, appendAll, BRIEF, refuses, retried, times, type Cases, type Site } from "../rig.js";

async function blackHole(site: Site) {
  const proxy = await Proxy.to(site.backend.port);
  site.t.after(() => proxy.close());
  proxy.silence();
  return proxy;
}

export const connections: Cases = {
  async "a silent connection is given up, and the anchor carries on over a new one"(site) {
    const { proxy, party } = await site.proxied({ anchorTimeoutMs: 12_000 });
    const entry = await party.append("a");
    proxy.silence();
    await assert.rejects(party.anchor.commit([]), /no answer/);
    proxy.heal();
    await retried(() => party.anchor.commit([]));
    assert.deepEqual([await party.places("a"), party.ended], [[entry.place], false]);
  },

  async "a server that accepts a connection and never answers is passed over"(site) {
    const url = site.url.replace("//", `//${(await blackHole(site)).address},`);
    const party = await site.party(BRIEF, url);
    // Each session starts at a random server.
    await Promise.all(times(8, () => party.store.openAnchor(() => {})));
  },

  async "an unreachable store gets one line, without the password"(site) {
    const [closed, silent] = [`127.0.0.1:${await freePort()}`, (await blackHole(site)).address];
    await Promise.all([
      refuses(site.t, `zookeeper://me:s3cret@${closed}`, /can't reach ZooKeeper at 127.0.0.1:\d+ \(ECONNREFUSED\)/),
      refuses(site.t, `zookeeper://me:s3cret@${silent}`, /can't reach ZooKeeper.*no answer/),
    ]);
  },

  async "an anchor that is cut off stops vouching before its entries go, ends by itself, and can be replaced"(site) {
    const [{ proxy, party }, bob] = [await site.proxied(BRIEF), await site.party()];
    const entry = await party.append("a");
    proxy.silence();
    await bob.hinted("a", "gone", entry);
    assert.equal(party.anchor.vouchedUntil() < performance.now(), true);
    await eventually(() => party.ended, "the anchor to end");
    await assert.rejects(party.store.read("a"));
    proxy.refuse();
    proxy.heal();
    assert.equal((await (await party.reopen()).append("a")).fence > entry.fence, true);
    assert.equal((await party.places("a")).length, 1);
  },

  async "an anchor with nothing to commit outlives its timeout"(site) {
    const alice = await site.party(BRIEF);
    const entry = await alice.append("a");
    const firstMs = alice.anchor.vouchedUntil();
    await eventually(() => performance.now() > firstMs + 1500, "the first timeout to pass");
    assert.equal(alice.anchor.vouchedUntil() > firstMs, true);
    assert.deepEqual(await alice.places("a"), [entry.place]);
  },

  async "an anchor is vouched for by the timeout that the server granted, not the one asked for"(site) {
    const alice = await site.party({ anchorTimeoutMs: 600_000 });
    assert.equal(alice.anchor.vouchedUntil() < performance.now() + 60_000, true);
  },

  async "a reply that is cut in half harms no later connection, and the append happens once"(site) {
    const { proxy, party } = await site.proxied();
    await party.append("a");
    for (let round = 0; round < 5; round++) {
      const id = `cut${round}`;
      proxy.filter = (chunk, direction) => {
        if (direction === "down" && chunk.includes(id)) {
          proxy.filter = undefined;
          setImmediate(() => proxy.reset());
          return chunk.subarray(0, 30);
        }
        return chunk;
      };
      await assert.rejects(party.anchor.commit([append("a", id)]));
      await retried(() => party.anchor.commit([]));
    }
    assert.deepEqual([await party.places("a"), party.ended], [[0, 1, 2, 3, 4, 5], false]);
  },

  async "an error code that the library doesn't know fails one call, not the process"(site) {
    const { proxy, party } = await site.proxied();
    for (const code of [-12, -118, -127]) {
      proxy.filter = (chunk, direction) => {
        if (direction === "down" && chunk.includes("marker")) chunk.writeInt32BE(code, 16);
        return chunk;
      };
      await assert.rejects(party.anchor.commit([append("a", "marker")]), new RegExp(`error ${code}`));
      proxy.filter = undefined;
      await retried(() => party.anchor.commit([]));
    }
  },

  async "a call made while disconnected fails and never runs, and the next connection is authenticated first"(site) {
    const { proxy, party } = await site.proxied({}, site.url.replace("//", "//me:s3cret@"));
    proxy.refuse();
    await assert.rejects(party.anchor.commit([]));
    await assert.rejects(party.anchor.commit([append("late")]), /no connection/);
    proxy.heal();
    const [result] = await retried(() => party.anchor.commit([append("a")]));
    assert.deepEqual([result.kind, await party.places("late")], ["placed", []]);
  },

  async "an anchor that is closed while disconnected is closed in the store at the next connection"(site) {
    const [{ proxy, party }, bob] = [await site.proxied(), await site.party()];
    await party.append("a");
    proxy.refuse();
    await assert.rejects(party.anchor.commit([]));
    await party.anchor.close();
    proxy.heal();
    await eventually(async () => (await bob.places("a")).length === 0, "the entry to go well before it would expire");
  },

  async "closing in a black hole ends, and leaves nothing that keeps the process alive"(site) {
    const proxy = await blackHole(site);
    proxy.heal();
    const script = `
      const { openZooKeeperStore } = await import("${ROOT}/dist/src/stores/zookeeper/index.js");
      const { systemClock: clock } = await import("${ROOT}/dist/clients/typescript/src/protocol/clock.js");
      const options = { clock, log: console, anchorTimeoutMs: 6000, fenceFloor: 0n };
      const store = await openZooKeeperStore("zookeeper://${proxy.address}${site.root}", options);
      const anchor = await store.openAnchor(() => {});
      store.watch({ name: "a", until: "touched", entries: [{ id: "x", place: 0 }] }, () => {});
      console.log("open");
      for await (const _ of process.stdin);
      await anchor.close();
      await store.close();`;
    const child = new Child(process.execPath, ["--input-type=module", "--eval", script]);
    await child.prints(/open/);
    proxy.silence();
    child.process.stdin.end();
    await eventually(() => !child.alive, "the process to exit");
    assert.equal(await child.exited, 0, child.stderr);
  },

  async "request ids wrap before they overflow"(site) {
    const ignore = () => {};
    const events = { connected: ignore, disconnected: ignore, expired: ignore, replied: ignore, notified: ignore };
    const link = new Link(parseUrl(site.url), 60_000, systemClock, events);
    site.t.after(() => link.destroy());
    await eventually(() => link.connected, "a connection");
    link.xid = 2 ** 31 - 3;
    for (const { value } of await Promise.all(times(5, () => link.ask(exists("/"))))) assert.equal(value, true);
  },

  async "over 1 MiB of watched paths carries over to a new connection, with what happened in between"(site) {
    const [{ proxy, party }, bob] = [await site.proxied(), await site.party()];
    const name = "é".repeat(250);
    const results = await bob.anchor.commit(times(800, (i) => append(name, `e${i}`)));
    const entries = results.map((_, place) => ({ name, id: `e${place}`, place }));
    const hinted: number[] = [];
    for (const entry of entries) {
      party.store.watch({ name, until: "touched", entries: [entry] }, () => hinted.push(entry.place));
    }
    await party.hinted("absent", "touched", { id: "x", place: 0 });
    proxy.refuse();
    await bob.remove(entries[799]);
    proxy.heal();
    await eventually(() => hinted.length > 0, "the removal to be noticed");
    await bob.anchor.commit([{ kind: "mark", entry: entries[5], note: "" }]);
    await eventually(() => hinted.length > 1, "the mark to be noticed");
    assert.deepEqual(hinted, [799, 5]);
  },

  async "a watch fires for what was so already and for what happens, and a cancelled one leaves the server"(site) {
    const [alice, bob] = [await site.party(), await site.party()];
    const [entry] = await appendAll(alice, ["a"]);
    await Promise.all([bob.hinted("a", "changed"), bob.hinted("b", "gone", entry), bob.hinted("b", "changed", entry)]);
    await Promise.all([bob.hinted("new", "changed"), bob.places("new").then(() => alice.append("new"))]);
    await Promise.all([bob.hinted("a", "changed", entry), bob.places("a").then(() => alice.append("a"))]);

    const watched = async () => (await site.backend.server.ask("wchp")).includes(`${site.root}/never`);
    const cancel = bob.store.watch({ name: "never", until: "changed", entries: [] }, () => assert.fail("a stray hint"));
    await eventually(watched, "the watch to be set");
    cancel();
    await eventually(async () => !(await watched()), "the watch to be removed");
  },
};
