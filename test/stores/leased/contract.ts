import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import type { Located, Operation } from "../../../src/stores/store.js";
import type { Backend } from "../../support/backend.js";
import { eventually } from "../../support/waiting.js";
import { open, Party } from "./rig.js";

const byBytes = (a: string, b: string) => Buffer.compare(Buffer.from(a), Buffer.from(b));

/** The verbs of the store contract, on a server that works. */
export function contractTests(backend: Backend) {
  test("appends queue in order, with rising fences and the true predecessor", async (t) => {
    const url = await backend.freshUrl();
    const [alice, bob] = await Promise.all([Party.on(t, url), Party.on(t, url)]);
    const first = await alice.append("a", "données");
    const results = await bob.anchor.commit([
      { kind: "append", names: ["b", "a"], id: "x", data: "" },
      { kind: "append", names: ["b"], id: "y", data: "" },
    ]);
    const [x, y] = results.map((result) => (result.kind === "placed" ? result : assert.fail()));
    assert.equal(first.previous, null);
    assert.deepEqual(
      [...x.placements, ...y.placements].map(({ previous }) => previous),
      [null, first.id, "x"],
    );
    assert.equal(0n < first.fence && first.fence < x.fence && x.fence < y.fence, true);
    assert.deepEqual(await alice.places("a"), [first.place, x.placements[1].place]);
    assert.deepEqual(await bob.store.describe("a", [first, { id: "no", place: 1 }]), [
      { fence: first.fence, data: "données" },
      undefined,
    ]);

    assert.equal(await bob.remove({ ...first, place: first.place + 1 }), "missing");
    assert.equal(await bob.remove(first), "done");
    assert.equal(await alice.remove(first), "missing");
    await bob.anchor.close();
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("a move keeps place, fence and note, is all or nothing, and a pin outlives every anchor", async (t) => {
    const url = await backend.freshUrl();
    const [alice, bob] = await Promise.all([Party.on(t, url), Party.on(t, url)]);
    const entry = await alice.append("a");
    const { fence, place } = entry;
    const moved = { name: "a", place, id: "moved" };
    const copy = (kind: "move" | "pin", id: string, ...from: Located[]) => ({ kind, id, from, fence, data: id });
    const kinds = async (...operations: Operation[]) => (await bob.anchor.commit(operations)).map(({ kind }) => kind);
    const absent = { ...entry, name: "b" };

    assert.deepEqual(await kinds(copy("move", "no", entry, absent), copy("pin", "no", entry, absent)), [
      "missing",
      "missing",
    ]);
    assert.deepEqual(await kinds({ kind: "mark", entry, note: "stop" }, { kind: "mark", entry: absent, note: "" }), [
      "done",
      "missing",
    ]);
    assert.deepEqual(await kinds(copy("move", "moved", entry), copy("move", "rival", entry)), ["done", "missing"]);
    await alice.anchor.close();
    assert.deepEqual(await alice.store.describe("a", [entry, moved]), [
      undefined,
      { fence, data: "moved", note: "stop" },
    ]);

    assert.deepEqual(await kinds(copy("pin", "pin", moved)), ["done"]);
    await bob.anchor.close();
    const pin = { name: "a", place, id: "pin" };
    assert.deepEqual(await alice.store.listPins(), [pin]);
    assert.deepEqual(await alice.store.describe("a", [moved, pin]), [undefined, { fence, data: "pin" }]);
    assert.equal(await (await alice.reopen()).remove(pin), "done");
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("names differ byte for byte, and are listed by prefix a page at a time", async (t) => {
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url);
    const awkward = [
      "a",
      "A",
      "a ",
      "a\0",
      "a\n",
      "a!",
      "a%20",
      "a%",
      "a_",
      "á",
      "a\u0301",
      "a'--",
      'a"',
      "a\\",
      "a{b}",
      "😀",
      "1",
      "01",
    ];
    const random = await fc.sample(fc.string({ unit: "binary", minLength: 1 }), { seed: 7, numRuns: 150 });
    const names = [...new Set([...awkward, ...random, "é".repeat(256), " ".repeat(512)])].sort(byBytes);
    const results = await alice.anchor.commit(
      names.map((name) => ({ kind: "append", names: [name], id: "x", data: name })),
    );
    for (const result of results)
      assert.equal(result.kind === "placed" && result.placements[0].previous === null, true);
    await Promise.all(
      names.map(async (name) => {
        const details = await alice.store.describe(name, await alice.store.read(name));
        assert.deepEqual(
          details.map((detail) => detail?.data),
          [name],
        );
      }),
    );
    for (const prefix of ["", "a", "a%", "a ", "a_", "é", "none"]) {
      const listed: string[] = [];
      for (let page; !page || page.length === 7; listed.push(...page))
        page = await alice.store.list(prefix, listed.at(-1) ?? "", 7);
      assert.deepEqual(
        listed.sort(byBytes),
        names.filter((name) => name.startsWith(prefix)),
      );
    }
    for (const name of awkward)
      await backend.deleteByHand(url, alice.store.locate(name, (await alice.store.read(name))[0]));
    await alice.anchor.close();
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("the largest batch is taken whole", async (t) => {
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url);
    const { batchOperations, batchBytes } = alice.store.limits;
    const width = Math.floor(batchBytes / batchOperations / alice.store.weigh("000/00"));
    const claims = Array.from({ length: batchOperations }, (_, i) =>
      Array.from({ length: width }, (_, j) => `${i}/${j}`),
    );
    const results = await alice.anchor.commit(claims.map((names) => ({ kind: "append", names, id: "x", data: "" })));
    assert.equal(
      results.every(({ kind }) => kind === "placed"),
      true,
    );
    assert.equal((await alice.store.list("", "", 1e6)).length, batchOperations * width);
    await alice.anchor.close();
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("a fence floor above 2^53 holds for every coordinator, exactly", async (t) => {
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url);
    const fenceFloor = 2n ** 62n + 1n;
    await open(t, url, { fenceFloor });
    const [first, second] = [await alice.append("a"), await (await Party.on(t, url)).append("a")];
    assert.equal(
      first.fence > fenceFloor && second.fence === first.fence + 1n && Number.isSafeInteger(second.place),
      true,
    );
    assert.equal((await alice.store.describe("a", [first]))[0]?.fence, first.fence);
    await assert.rejects(open(t, url, { fenceFloor: 2n ** 63n - 1n }), /fence floor can be at most/);
  });

  test("a watch fires for what was already so, and for what another coordinator does", async (t) => {
    const url = await backend.freshUrl();
    const [alice, bob] = await Promise.all([Party.on(t, url), Party.on(t, url)]);
    const [kept, entry] = [await alice.append("kept"), await alice.append("a")];
    let stray = 0;
    for (const until of ["gone", "touched", "changed"] as const)
      bob.store.watch({ name: "kept", until, entries: [kept] }, () => stray++);
    bob.store.watch({ name: "a", until: "changed", entries: [] }, () => stray++)();
    await Promise.all([bob.hinted("a", "changed"), bob.hinted("b", "gone", entry), bob.hinted("b", "touched", entry)]);

    await Promise.all([bob.hinted("b", "changed"), alice.append("b")]);
    await Promise.all([alice.hinted("a", "touched", entry), bob.anchor.commit([{ kind: "mark", entry, note: "" }])]);
    await Promise.all([bob.hinted("a", "gone", entry), alice.remove(entry)]);
    assert.equal(stray, 0);
  });

  test("among thousands of watched entries, a mark or a delete by hand is found before its turn", async (t) => {
    const url = await backend.freshUrl();
    const [alice, bob] = await Promise.all([Party.on(t, url), Party.on(t, url)]);
    const entries: Located[] = [];
    while (entries.length < 5_000) {
      const names = Array.from({ length: 250 }, (_, i) => `n${entries.length + i}`);
      const results = await alice.anchor.commit(
        names.map((name) => ({ kind: "append", names: [name], id: "x", data: "" })),
      );
      results.forEach(
        (result, i) =>
          result.kind === "placed" && entries.push({ name: names[i], id: "x", place: result.placements[0].place }),
      );
    }
    const hinted = new Set<Located>();
    for (const entry of entries)
      alice.store.watch({ name: entry.name, until: "touched", entries: [entry] }, () => hinted.add(entry));
    /** Resolves in the next sweep, which looks at new watches and at 500 old ones. */
    const sweep = () => alice.hinted("absent", "touched", { id: "x", place: 1 });
    for (let i = 0; i < 2; i++) await sweep();

    const victims = [entries[2_600], entries[4_900]];
    await backend.deleteByHand(url, alice.store.locate(victims[0].name, victims[0]));
    await bob.anchor.commit([{ kind: "mark", entry: victims[1], note: "stop" }]);
    for (let i = 0; i < 3; i++) await sweep();
    assert.deepEqual(hinted, new Set(victims));
    await alice.anchor.close();
    await eventually(async () => (await backend.leftovers(url)).length === 0, "an empty store");
  });
}
