import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import * as fc from "fast-check";
import { descendants } from "../../../support/zookeeper.js";
import { append, appendAll, open, refuses, times, type Cases } from "../rig.js";

export const tree: Cases = {
  async "any name works, and is listed once under each of its prefixes, a page at a time"(site) {
    const alice = await site.party();
    const awkward = ["a", "a/", "a//", "a/b", "a/b/c", "a-b", "a.b", "/", ".", "..", "@tenure", "a/x-lock-0000000000"];
    const random = await fc.sample(fc.string({ unit: "binary", minLength: 1 }), { seed: 7, numRuns: 40 });
    const names = [...new Set([...awkward, ...random, "😀".repeat(128), ...times(300, (i) => `wide/${i}/x`)])];
    await appendAll(alice, names);
    for (const prefix of ["", "a", "a/", "a/b", "/", ".", "wide/1", "😀", "none/"]) {
      const listed: string[] = [];
      for (let page; !page || page.length === 29; listed.push(...page)) {
        page = await alice.store.list(prefix, listed.at(-1) ?? "", 29);
      }
      assert.deepEqual(listed.sort(), names.filter((name) => name.startsWith(prefix)).sort());
    }
  },

  async "idle folders go, a dead coordinator's too, and other clients' nodes stay as they were"(site) {
    const [alice, bob] = [await site.party(), await site.party()];
    await site.call("create", `${site.root}/config`, Buffer.from("precious"));
    await site.call("create", `${site.root}/flag`);
    for (const name of ["own/a/b", "config", "config", "flag/below"]) await alice.remove(await alice.append(name));
    const held = await alice.append("held");
    const orphans = await appendAll(bob, ["orphan/a/b", "orphan/c"]);
    // Its entries are still there, so it leaves their folders behind, and no other store knows of them.
    await bob.store.close();
    for (const entry of orphans) await site.backend.deleteByHand(site.url, bob.store.locate(entry.name, entry));
    await site.leaves("config", "flag", "held", `held/${held.id}-lock-0000000000`);
    assert.equal(String(await site.call("getData", `${site.root}/config`)), "precious");
  },

  async "folders made with keep-idle stay, whatever other coordinators are told"(site) {
    const [keeper, bob] = [await site.party({}, `${site.url}?keep-idle=true`), await site.party()];
    await keeper.remove(await keeper.append("kept"));
    for (const name of ["kept", "swept"]) await bob.remove(await bob.append(name));
    await site.leaves("kept");
  },

  async "a root that is deleted under a running store comes back, with its id and its fence floor"(site) {
    const alice = await site.party({ fenceFloor: 2n ** 60n });
    const before = await alice.append("a/b");
    await site.byHand(async (client) => {
      const paths = [site.root, ...(await descendants(client, site.root))].reverse();
      const transaction = paths.reduce((all, path) => all.remove(path), client.transaction());
      await promisify(transaction.commit).call(transaction);
    });
    assert.equal((await alice.append("a/b")).fence > before.fence, true);
    assert.equal((await open(site.t, site.url)).id, alice.store.id);
  },

  async "a fence floor above 2^53 binds a coordinator that was already running, and a lower one changes nothing"(site) {
    const alice = await site.party();
    const [early, fenceFloor] = [await alice.append("a"), 2n ** 62n + 1n];
    await open(site.t, site.url, { fenceFloor });
    const first = await alice.append("a");
    const second = await (await site.party({ fenceFloor: 5n })).append("a");
    assert.equal(fenceFloor < first.fence && first.fence < second.fence, true);
    assert.deepEqual(
      (await alice.store.describe("a", [early, first])).map((detail) => detail?.fence),
      [early.fence, first.fence],
    );
    await refuses(site.t, site.url, /at most/, { fenceFloor: 2n ** 63n - 1n });
  },

  async "a store with another id or a later format is refused, without freeing what is vouched for"(site) {
    const errors: string[] = [];
    const alice = await site.party({ log: { debug() {}, info() {}, warn() {}, error: (line) => errors.push(line) } });
    const entry = await alice.append("a");
    const meta = `${site.root}/@tenure`;
    await site.call("setData", meta, Buffer.from('{"format":1,"id":"other","fenceOffset":"0"}'));
    await site.call("remove", `${meta}/store-${alice.store.id}+0`);
    await assert.rejects(alice.anchor.commit([append("b")]), /another store/);
    await assert.rejects(alice.store.openAnchor(assert.fail), /another store/);
    assert.match(String(errors), /another store/);
    assert.deepEqual(await (await site.party()).places("a"), [entry.place]);

    await site.call("setData", meta, Buffer.from('{"format":2}'));
    await refuses(site.t, site.url, /not in format 1/);
  },

  async "with credentials, every node is for that user alone, and none holds the password"(site) {
    const url = site.url.replace("//", "//me@");
    const alice = await site.party({ password: "s3cret" }, url);
    const entry = await alice.append("a/b");
    await alice.anchor.commit([{ kind: "pin", from: [entry], id: "pin", fence: 1n, data: "" }]);
    await alice.anchor.commit([{ kind: "move", from: [entry], id: "moved", fence: 1n, data: "" }]);
    await site.byHand(async (client) => {
      client.addAuthInfo("digest", Buffer.from("me:s3cret"));
      const id = `me:${createHash("sha1").update("me:s3cret").digest("base64")}`;
      const paths = [site.root, ...(await descendants(client, site.root))];
      assert.equal(paths.length, 10);
      for (const path of paths) {
        const acls = await promisify(client.getACL).call(client, path);
        assert.deepEqual(JSON.parse(JSON.stringify(acls)), [{ permission: 31, id: { scheme: "digest", id } }]);
        assert.doesNotMatch(String(await promisify(client.getData).call(client, path)), /s3cret/);
      }
    });
    await assert.rejects(site.call("remove", alice.store.locate("a/b", { ...entry, id: "moved" })), /NO_AUTH/);
    await refuses(site.t, url, /check the user and password/, { password: "not s3cret" });
    await refuses(site.t, site.url, /check the user and password/);
  },

  async "a folder that an ACL closes to us refuses its own claims, and no others"(site) {
    const [alice, owner] = [await site.party(), await site.party({}, site.url.replace("//", "//me:s3cret@"))];
    await owner.append("private");
    const results = await alice.anchor.commit([append("private"), append("private/below"), append("open")]);
    assert.deepEqual(
      results.map((result) => (result.kind === "refused" ? /ACL/.test(result.message) : result.kind)),
      [true, true, "placed"],
    );
  },
};
