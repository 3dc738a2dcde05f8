import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test, type TestContext } from "node:test";
import { Redis } from "ioredis";
import { Child } from "../../support/child.js";
import { freePort } from "../../support/ports.js";
import { Proxy } from "../../support/proxy.js";
import { REDIS_SERVER, settle, startRedis } from "../../support/redis.js";
import { scratchDir } from "../../support/scratch.js";
import { eventually } from "../../support/waiting.js";
import { waitsOut } from "../leased/loss.js";
import { BRIEF, open, Party, refuses } from "../leased/rig.js";

/** A primary, a replica whose feed can be held back, and three sentinels that ask for a password. */
async function deployment(t: TestContext, downAfterMs: number) {
  const primary = await startRedis({ durability: "none", args: ["--repl-diskless-sync-delay", "0"] });
  const feed = await Proxy.to(primary.port);
  const replica = await startRedis({ durability: "none", args: ["--replicaof", "127.0.0.1", `${feed.port}`] });
  const ports = [await freePort(), await freePort(), await freePort()];
  const idOf = (port: number) => `${port}`.padStart(40, "0");
  const sentinels = ports.map((port) => {
    const file = join(scratchDir("sentinel"), "sentinel.conf");
    const lines = [
      ...[
        `myid ${idOf(port)}`,
        `monitor locks 127.0.0.1 ${primary.port} 2`,
        `failover-timeout locks ${2 * downAfterMs}`,
      ],
      ...[`down-after-milliseconds locks ${downAfterMs}`, `known-replica locks 127.0.0.1 ${replica.port}`],
      ...ports
        .filter((other) => other !== port)
        .map((other) => `known-sentinel locks 127.0.0.1 ${other} ${idOf(other)}`),
    ].map((line) => `sentinel ${line}`);
    writeFileSync(file, ["bind 127.0.0.1", `port ${port}`, "requirepass s3cret", ...lines, ""].join("\n"));
    return new Child(REDIS_SERVER, [file, "--sentinel"]);
  });
  t.after(() => Promise.all([primary.stop(), replica.stop(), feed.close(), ...sentinels.map((child) => child.stop())]));
  await Promise.all(sentinels.map((child) => child.prints(/\+monitor/)));

  const urlOf = (...listed: number[]) =>
    `redis+sentinel://${listed.map((port) => `127.0.0.1:${port}`).join(", ")}/locks/2?sentinel-password=s3cret`;
  /** Lets the replica catch up, and then keeps it from hearing more. */
  async function holdFeed() {
    await primary.call(["SET", "caught-up", 1]);
    await eventually(() => replica.call(["GET", "caught-up"]).catch(() => null), "the replica to catch up");
    feed.silence();
  }
  return { primary, ports, sentinels, urlOf, holdFeed, url: await settle(urlOf(...ports)) };
}

describe("Redis behind Sentinel", { concurrency: true, timeout: 120_000 }, () => {
  test("a failover to a replica that was behind gives no second holder and no lower fence", async (t) => {
    const { primary, url, holdFeed } = await deployment(t, 1_000);
    const alice = await Party.on(t, url, { anchorTimeoutMs: 4_000 });
    const { id } = alice.store;
    await holdFeed();
    const held = await alice.append("a");
    await primary.kill();
    await waitsOut(alice, alice, held);
    assert.equal(alice.store.id, id);
  });

  test("a deposed primary that is still up renews no lease", async (t) => {
    const { url, ports, sentinels, holdFeed } = await deployment(t, 60_000);
    const alice = await Party.on(t, url, BRIEF);
    await holdFeed();
    const held = await alice.append("a");
    const sentinel = new Redis({ host: "127.0.0.1", port: ports[0], password: "s3cret", retryStrategy: null });
    t.after(() => sentinel.disconnect());
    // A sentinel may abandon a failover, and refuses a second while one is under way.
    const promoted = async () => {
      if (sentinels[0].stdout.includes("+promoted-slave")) return true;
      await sentinel.call("SENTINEL", "FAILOVER", "locks").catch(() => {});
    };
    await eventually(promoted, "the replica's promotion", 90_000);
    await Promise.all(sentinels.map((child) => child.prints(/\+switch-master/)));
    await waitsOut(new Party(await open(t, url, BRIEF)), alice, held);
  });

  test("a majority of the sentinels is needed, and is found from any one", async (t) => {
    const { ports, sentinels, urlOf, url } = await deployment(t, 60_000);
    await refuses(t, url.replace("s3cret", "not-s3cret"), /no majority of the sentinels.*WRONGPASS/);
    await refuses(t, url.replace("locks", "other"), /No such master/);
    await refuses(t, `redis://:s3cret@127.0.0.1:${ports[0]}`, /it is a sentinel; use redis\+sentinel/);
    const alice = await Party.on(t, urlOf(ports[0]), { anchorTimeoutMs: 4_000 });
    await sentinels[0].stop();
    const vouchedUntilMs = alice.anchor.vouchedUntil();
    await eventually(() => alice.anchor.vouchedUntil() > vouchedUntilMs + 600, "two more heartbeats");
    await sentinels[1].stop();
    await refuses(t, url, /no majority of the sentinels/);
  });
});
