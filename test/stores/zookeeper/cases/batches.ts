import assert from "node:assert/strict";
import { promisify } from "node:util";
import { systemClock } from "../../../../clients/typescript/src/protocol/clock.js";
import type { Operation } from "../../../../src/stores/store.js";
import { openZooKeeperStore } from "../../../../src/stores/zookeeper/index.js";
import { append, appendAll, Party, placed, times, type Cases, type Site } from "../rig.js";

/** Counts the transactions with appends that go up the link. */
async function counted(site: Site) {
  const { proxy, party } = await site.proxied();
  const sent = { bytes: "", transactions: () => sent.bytes.split("/anchor-").length - 1 };
  proxy.filter = (chunk, direction) => {
    if (direction === "up") sent.bytes += chunk.toString("latin1");
    return chunk;
  };
  return { party, sent };
}

export const batches: Cases = {
  async "appends in one transaction get rising fences, which their nodes give back"(site) {
    const alice = await site.party();
    const results = (await alice.anchor.commit([append("a", "x", "é"), append("b"), append("a", "y")])).map(placed);
    assert.deepEqual(
      results.map(({ fence, previous }) => [fence - results[0].fence, previous]),
      [
        [0n, null],
        [1n, null],
        [2n, "x"],
      ],
    );
    assert.deepEqual(await alice.store.describe("a", await alice.store.read("a")), [
      { fence: results[0].fence, data: "é" },
      { fence: results[2].fence, data: "" },
    ]);
  },

  async "a batch of old, new and nested names is one transaction, and each claim learns that it is first"(site) {
    const { party, sent } = await counted(site);
    const old = await appendAll(party, ["old/1", "old/2"]);
    await party.anchor.commit(old.map((entry) => ({ kind: "remove", entry })));
    const results = await party.anchor.commit(
      ["old/1", "old/3", "new/a/b", "old/2", "top"].map((name) => append(name)),
    );
    for (const result of results) assert.equal(placed(result).previous, null);
    assert.equal(sent.transactions(), 2);
  },

  async "after one wrong guess, names whose folders another coordinator made no longer fail a batch"(site) {
    const [{ party, sent }, bob] = [await counted(site), await site.party()];
    const names = times(20, (i) => `n${i}`);
    await appendAll(bob, ["first", ...names]);
    assert.equal((await party.append("first")).previous, undefined);
    sent.bytes = "";
    await appendAll(party, [...names, "new"]);
    assert.equal(sent.transactions(), 1);
  },

  async "an adjacent number in a folder that was made anew says nothing of what is ahead"(site) {
    const [alice, bob] = [await site.party(), await site.party()];
    const first = await alice.append("a");
    await site.byHand((client) => promisify(client.removeRecursive).call(client, `${site.root}/a`, -1));
    await bob.append("a");
    const second = await alice.append("a");
    assert.deepEqual([second.place, second.previous], [first.place + 1, undefined]);
    assert.equal(second.fence > first.fence, true);
    assert.equal((await alice.append("a")).previous, second.id);
  },

  async "a sub-folder is no entry, and no predecessor"(site) {
    const alice = await site.party();
    await alice.append("orders/42");
    const entry = await alice.append("orders");
    assert.equal(entry.previous, undefined);
    assert.deepEqual(await alice.places("orders"), [entry.place]);
  },

  async "a batch that fails is not overtaken by the one behind it, and only its bad operation fails"(site) {
    const alice = await site.party();
    await alice.append("a");
    const stale: Operation = { kind: "remove", entry: { name: "a", id: "gone", place: 0 } };
    const foreign: Operation = { kind: "remove", entry: { name: "a", id: "!x__lock__0000000000", place: 0 } };
    const results = await Promise.all([
      alice.anchor.commit([append("a", "one"), stale, append("a", "two")]),
      alice.anchor.commit([append("a", "three")]),
      alice.anchor.commit([foreign, append("a", "four")]),
    ]);
    assert.deepEqual(
      results.flat().map(({ kind }) => kind),
      ["placed", "missing", "placed", "placed", "refused", "placed"],
    );
    assert.deepEqual(
      (await alice.store.read("a")).map(({ id }) => id),
      ["e1", "one", "two", "three", "four"],
    );
  },

  async "250 claims get through, in order, while another client keeps deleting their folders"(site) {
    const alice = await site.party();
    const names = times(250, (i) => `p${i % 5}/n${i}`);
    await alice.anchor.commit((await appendAll(alice, names)).map((entry) => ({ kind: "remove", entry })));
    await site.byHand(async (client) => {
      const remove = (name: string) => new Promise((resolve) => client.remove(`${site.root}/${name}`, resolve));
      const churn = () => Promise.all([...names, ...times(5, (i) => `p${i}`)].map(remove));
      await churn();
      let fences: bigint[] | undefined;
      const committed = alice.anchor
        .commit(names.map((name) => append(name)))
        .then((results) => (fences = results.map((result) => placed(result).fence)))
        .finally(() => (fences ??= []));
      while (!fences) await churn();
      assert.equal(
        (await committed).every((fence, i, all) => i === 0 || fence > all[i - 1]),
        true,
      );
    });
  },

  async "a move carries a note, however the mark and the move race, and a stale delete misses it"(site) {
    const [alice, bob] = [await site.party(), await site.party()];
    for (const [round, entry] of (await appendAll(alice, ["a", "b", "c", "d", "e", "f"])).entries()) {
      const move = (party: Party, from: string, id: string) =>
        party.anchor.commit([{ kind: "move", from: [{ ...entry, id: from }], id, fence: 7n, data: id }]);
      const marking = alice.anchor.commit([{ kind: "mark", entry, note: "stop" }]);
      if (round % 2 === 0) await marking;
      const [[mark], [moved]] = await Promise.all([marking, move(bob, "x", "y")]);
      assert.deepEqual([moved, ...(await move(alice, "y", "z"))], [{ kind: "done" }, { kind: "done" }]);
      assert.equal(await alice.remove(entry), "missing");
      const [detail] = await bob.store.describe(entry.name, [{ id: "z", place: entry.place }]);
      assert.deepEqual(detail, { fence: 7n, data: "z", ...(mark.kind === "done" && { note: "stop" }) });
    }
  },

  async "a pin needs all its entries, outlives its anchor, and leaves nothing behind"(site) {
    const alice = await site.party();
    const entry = await alice.append("a/ü");
    const pin = (id: string, ...from) => ({ kind: "pin" as const, from, id, fence: entry.fence, data: id });
    const results = await alice.anchor.commit([pin("no", entry, { ...entry, name: "b" }), pin("pin", entry)]);
    assert.deepEqual(results, [{ kind: "missing" }, { kind: "done" }]);
    await alice.anchor.close();
    const pins = await alice.store.listPins();
    assert.deepEqual(pins, [{ name: "a/ü", id: "pin", place: entry.place }]);
    assert.equal(await (await alice.reopen()).remove(pins[0]), "done");
    assert.deepEqual(await alice.store.listPins(), []);
    await site.leaves();
  },

  async "no request reaches the size at which the server drops the connection"(site) {
    const alice = await site.party();
    const big = times(12, (i) => append("a", `e${i}`, "x".repeat(100_000)));
    const results = await alice.anchor.commit([...big, append("a", "huge", "x".repeat(1_100_000))]);
    assert.deepEqual(
      results.map(({ kind }) => kind),
      [...big.map(() => "placed"), "refused"],
    );
  },

  async "a quota refuses the claims that exceed it, and no others"(site) {
    const alice = await site.party();
    await alice.append("small");
    const quota = `/zookeeper/quota${site.root}/small`;
    await site.call("mkdirp", quota);
    await site.call("create", `${quota}/zookeeper_limits`, Buffer.from("count=-1,bytes=-1=;countHardLimit=2"));
    await site.call("create", `${quota}/zookeeper_stats`, Buffer.from("count=0,bytes=0"));
    const [refused, other] = await alice.anchor.commit([append("small"), append("other")]);
    assert.match(refused.kind === "refused" ? refused.message : refused.kind, /quota/);
    assert.equal(other.kind, "placed");
  },

  async "a folder is made anew before its numbers run out, even if it is never idle"(site) {
    const log = { debug() {}, info() {}, warn() {}, error() {} };
    const options = { clock: systemClock, log, anchorTimeoutMs: 60_000, fenceFloor: 0n };
    const store = await openZooKeeperStore(`${site.url}?keep-idle=true`, options, { recycleAt: 3, refuseAt: 6 });
    site.t.after(() => store.close());
    const alice = await new Party(store).reopen();
    const seen = [];
    for (let i = 0; i < 6; i++) await alice.remove(seen[seen.push(await alice.append("gaps")) - 1]);
    assert.deepEqual(
      seen.map(({ place }) => place),
      [0, 1, 2, 3, 0, 1],
    );
    assert.equal(seen[4].fence > seen[3].fence, true);

    const queue = [];
    while (queue.length < 6) queue.push(await alice.append("busy"));
    const [refused] = await alice.anchor.commit([{ ...append(""), names: ["other", "busy"] }]);
    assert.match(refused.kind === "refused" ? refused.message : refused.kind, /sequence numbers/);
    assert.deepEqual([await alice.places("other"), await alice.places("busy")], [[], [0, 1, 2, 3, 4, 5]]);
    for (const entry of queue) await alice.remove(entry);
    assert.equal((await alice.append("busy")).place, 0);
  },
};
