import assert from "node:assert/strict";
import { eventually } from "../../../support/waiting.js";
import { append, appendAll, retried, times, type Cases } from "../rig.js";

/** These stop the server, so they run one at a time. */
export const restarts: Cases = {
  async "a restart costs a live anchor nothing, and works after the fullest anchor was closed"(site) {
    const [alice, full] = [await site.party(), await site.party()];
    const entry = await alice.append("a");
    const name = "é".repeat(250);
    const count = Math.floor(full.store.limits.anchorBytes / full.store.weigh(name));
    await appendAll(
      full,
      times(count, () => name),
    );
    await full.anchor.close();
    await site.backend.kill();
    await site.backend.start();
    await retried(() => alice.anchor.commit([]));
    assert.deepEqual([await alice.places("a"), await alice.places(name), alice.ended], [[entry.place], [], false]);
  },

  async "a ZooKeeper that was wiped is refused loudly, even after a new store is made on it"(site) {
    const errors: string[] = [];
    const alice = await site.party({ log: { debug() {}, info() {}, warn() {}, error: (line) => errors.push(line) } });
    await alice.append("a");
    await site.backend.server.wipe();
    await site.backend.start();
    const bob = await site.party();
    await eventually(() => alice.ended, "the anchor to end");
    await assert.rejects(alice.store.openAnchor(assert.fail), /wiped.*--fence-floor/);
    await assert.rejects(alice.anchor.commit([append("a")]));
    await assert.rejects(alice.store.read("a"));
    assert.match(String(errors), /wiped/);
    assert.notEqual(bob.store.id, alice.store.id);
  },
};
