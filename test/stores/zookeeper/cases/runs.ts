// A name that one coordinator has had to itself for a while, where an append's number alone says what is ahead.
import assert from "node:assert/strict";
import { promisify } from "node:util";
import { systemClock } from "../../../../clients/typescript/src/protocol/clock.js";
import { Folders } from "../../../../src/stores/zookeeper/folders.js";
import { Layout } from "../../../../src/stores/zookeeper/layout.js";
import { SETTLED_RUN, Transaction } from "../../../../src/stores/zookeeper/transaction.js";
import { eventually } from "../../../support/waiting.js";
import { append, placed, retried, times, type Cases, type Site } from "../rig.js";

/** Takes and frees "a" until its folder is no longer read, and returns the place that comes next. */
async function settled(site: Site) {
  const { proxy, party: alice } = await site.proxied();
  const path = Buffer.from(`${site.root}/a\0`);
  let reads = 0;
  proxy.filter = (chunk, direction) => {
    if (direction === "up" && chunk.includes(path)) reads++;
    return chunk;
  };
  let cycles = 0;
  const next = await eventually(async () => {
    for (let left = SETTLED_RUN; ; left--) {
      reads = 0;
      const entry = await alice.append("a");
      assert.equal(entry.previous, null);
      await alice.remove(entry);
      if (++cycles > SETTLED_RUN && reads === 0) return entry.place + 1;
      if (left === 0) return undefined;
    }
  }, "an append with no read");
  return { alice, proxy, next };
}

/** Makes the folder anew, with `count` entries in it. */
async function remake(site: Site, count: number) {
  await site.byHand((client) => promisify(client.removeRecursive).call(client, `${site.root}/a`, -1));
  await (await site.party()).anchor.commit(times(count, (index) => append("a", `b${index}`)));
}

export const runs: Cases = {
  async "after a run, an entry that is still there is the next one's predecessor"(site) {
    const { alice } = await settled(site);
    const [first, second] = await Promise.all([alice.append("a"), alice.append("a")]);
    assert.deepEqual([first.previous, second.previous], [null, first.id]);
    await alice.remove(second);
    assert.equal((await alice.append("a")).previous, second.id);
  },

  async "a late answer to the removal of an earlier entry doesn't count for the last one"(site) {
    const folders = new Folders(new Layout(site.root), systemClock, "");
    const folder = folders.need("a", 0, { inside: [], ahead: [] }, false);
    Object.assign(folder, { lastId: "last", lastPlace: 2 });
    folders.left({ name: "a", id: "earlier", place: 1 }, 1, 0);
    assert.equal(folder.lastGoneZxid, Infinity);
    folders.left({ name: "a", id: "last", place: 2 }, 2, 0);
    assert.equal(folder.lastGoneZxid, 2);
  },

  async "a removal that comes after an append doesn't make it first, since a pin may have come between"(site) {
    const alice = await site.party();
    const entry = await alice.append("a");
    const pin = { kind: "pin", from: [entry], id: "pin", fence: entry.fence, data: "" } as const;
    const [next] = await alice.anchor.commit([append("a", "next"), pin, { kind: "remove", entry }]);
    assert.equal(placed(next).previous, entry.id);
  },

  async "nor does it when it is another anchor's, and is answered first"(site) {
    const layout = new Layout(site.root);
    const context = { layout, clock: systemClock, identity: { fenceOffset: 0n } };
    const folders = new Folders(layout, systemClock, "");
    const answer = (operation, zxid, place = 0) => {
      const transaction = new Transaction(context, folders, { of: () => 1 }, [operation]);
      const sequences = transaction.steps.map(() => place);
      return transaction.committed(zxid, sequences, new Map())[0];
    };
    answer(append("a", "first"), 1, 0);
    answer({ kind: "remove", entry: { name: "a", id: "first", place: 0 } }, 2);
    assert.equal(placed(answer(append("a", "second"), 3, 1)).previous, null);
    answer({ kind: "remove", entry: { name: "a", id: "second", place: 1 } }, 6);
    assert.equal(placed(answer(append("a", "third"), 4, 2)).previous, "second");
  },

  async "after a run, another coordinator's entry isn't missed"(site) {
    const bob = await site.party();
    const { alice } = await settled(site);
    await bob.append("a");
    assert.equal((await alice.append("a")).previous, undefined);
  },

  async "after a run, a pin beside the last entry isn't missed"(site) {
    const bob = await site.party();
    const { alice } = await settled(site);
    const entry = await alice.append("a");
    await bob.anchor.commit([{ kind: "pin", from: [entry], id: "pin", fence: entry.fence, data: "" }]);
    await alice.remove(entry);
    assert.equal((await alice.append("a")).previous, undefined);
  },

  async "after a run, a folder that was made anew isn't taken for the old one"(site) {
    const { alice, next } = await settled(site);
    await remake(site, next);
    const entry = await alice.append("a");
    assert.deepEqual([entry.place, entry.previous], [next, undefined]);
  },

  async "nor is it when the news is still on its way as the append is sent"(site) {
    const { alice, proxy, next } = await settled(site);
    proxy.silence("down");
    await remake(site, next);
    const appending = alice.anchor.commit([append("a")]);
    proxy.heal();
    const entry = placed((await appending)[0]);
    assert.deepEqual([entry.place, entry.previous], [next, undefined]);
  },

  async "nor when the news was lost with a connection"(site) {
    const { alice, proxy, next } = await settled(site);
    proxy.silence("down");
    await remake(site, next);
    proxy.reset();
    proxy.heal();
    await retried(() => alice.append("other"));
    const entry = await alice.append("a");
    assert.deepEqual([entry.place, entry.previous], [next, undefined]);
  },
};
