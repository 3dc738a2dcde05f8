import assert from "node:assert/strict";
import { join } from "node:path";
import { connect } from "../../../../clients/typescript/src/index.js";
import { Child } from "../../../support/child.js";
import { startCoordinator } from "../../../support/coordinator.js";
import { CACHE, ROOT } from "../../../support/scratch.js";
import { eventually } from "../../../support/waiting.js";
import { zooKeeperClasspath } from "../../../support/zookeeper.js";
import type { Cases, Site } from "../rig.js";

const HERE = join(ROOT, "test/stores/zookeeper");

/** Returns a function that has the peer carry out a command on a name, and gives its answer. */
function peer(site: Site, command: string, args: string[], env = {}) {
  const child = new Child(command, [...args, `127.0.0.1:${site.backend.port}`], { env });
  site.t.after(() => child.stop());
  let count = 0;
  return async (order: string, name: string) => {
    child.process.stdin.write(`${++count} ${order} ${site.root}/${name}\n`);
    return (await child.prints(new RegExp(`^${count} (\\w+)\n`, "m"), 120_000))[1];
  };
}

async function tenure(site: Site, store = site.url) {
  const coordinator = await startCoordinator({ store });
  const session = await connect(coordinator.address, { connectTimeoutMs: 30_000 });
  site.t.after(() => session.close().finally(() => coordinator.stop()));
  return session;
}

/** Each waits for the other, in both directions, and the waiter wakes at the release. */
async function excludeEachOther(session, other, kind: string, name: string, owner: RegExp) {
  const oneWaits = () => eventually(async () => (await session.inspect(name)).waiters.length === 1, "a waiter");
  const ours = await session.acquire(name);
  assert.equal(await other(`try ${kind}`, name), "false");
  let isTheirs = false;
  const theirs = other(`acquire ${kind}`, name).then(() => (isTheirs = true));
  await oneWaits();
  assert.equal(isTheirs, false);
  await ours.release();
  await theirs;

  assert.equal(await session.tryAcquire(name, { shared: true }), null);
  assert.match((await session.inspect(name)).holders[0].owner, owner);
  const next = session.acquire(name);
  await oneWaits();
  await other(`release ${kind}`, name);
  assert.equal((await next).fence > ours.fence, true);
  await (await next).release();
}

export const peers: Cases = {
  async "Curator's mutex and our lock exclude each other, and its read/write lock only excludes us"(site) {
    const flags = ["-Xmx128m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", await zooKeeperClasspath()];
    const curator = peer(site, "java", [...flags, join(HERE, "CuratorPeer.java")]);
    const session = await tenure(site);
    await excludeEachOther(session, curator, "mutex", "orders/42", /^Curator/);

    await (await session.acquire("lingers", { minHoldMs: 600_000 })).release();
    assert.equal(await curator("try mutex", "lingers"), "false");

    for (const kind of ["read", "write"]) {
      await curator(`acquire ${kind}`, kind);
      assert.equal(await session.tryAcquire(kind, { shared: true }), null);
    }
    await session.acquire("ours");
    assert.equal(await curator("try read", "ours"), "true");

    // Curator takes every child for a contender, and sorts a sub-folder by its whole name.
    await session.acquire("parent/0");
    assert.equal(await curator("try mutex", "parent"), "false");
  },

  async "kazoo's lock and ours exclude each other if it is told our pattern, and it needs its folder kept"(site) {
    const kazoo = peer(site, "python3", [join(HERE, "kazoo_peer.py")], { PYTHONPATH: join(CACHE, "kazoo-2.11.0") });
    const session = await tenure(site, `${site.url}?keep-idle=true`);
    await excludeEachOther(session, kazoo, "aware", "jobs", /^kazoo \(py-worker\)/);

    await session.acquire("plain");
    assert.equal(await kazoo("try plain", "plain"), "true");

    await site.backend.deleteByHand(site.url, `${site.root}/jobs`);
    assert.equal(await kazoo("try aware", "jobs"), "nonodeerror");
  },
};
