import assert from "node:assert/strict";
import { describe, test, type TestContext } from "node:test";
import { freePort } from "../../support/ports.js";
import { settle, startRedis } from "../../support/redis.js";
import { eventually } from "../../support/waiting.js";
import { certificate, Party, refuses, retried } from "../leased/rig.js";

async function redis(t: TestContext, ...args: string[]) {
  const backend = await startRedis({ durability: "none", args });
  t.after(() => backend.stop());
  return { ...backend, address: `127.0.0.1:${backend.port}` };
}

async function locks(t: TestContext, url: string, password?: string) {
  const party = await Party.on(t, url, { password });
  assert.equal(await party.remove(await party.append("a")), "done");
}

describe("how a Redis is set up", { concurrency: 3, timeout: 120_000 }, () => {
  test("passwords and users work, from the URL or beside it, and wrong ones are never shown", async (t) => {
    const rights = "~tenure* &tenure-store* &redisson_lock__channel:* +@all -@dangerous +info".split(" ");
    const { address } = await redis(t, "--requirepass", "s3cret/@:", "--user", "app", "on", ">s3cret", ...rights);
    await locks(t, await settle(`redis://:s3cret%2F@:@${address}`));
    await locks(t, `redis://app:s3cret@${address}`);
    await locks(t, `redis://app:old@${address}`, "s3cret");
    await refuses(t, `redis://${address}`, /NOAUTH/);
    await refuses(t, `redis://app:not-s3cret@${address}`, /^can't use Redis at 127\.0\.0\.1:\d+: WRONGPASS/);
  });

  test("TLS checks the server's certificate and name, and presents ours", async (t) => {
    const { cert, key } = certificate();
    const port = await freePort();
    await redis(t, "--tls-port", `${port}`, "--tls-cert-file", cert, "--tls-key-file", key, "--tls-ca-cert-file", cert);
    const ours = `cert=${cert}&key=${key}`;
    await locks(t, await settle(`rediss://127.0.0.1:${port}?ca=${cert}&${ours}`));
    await refuses(t, `rediss://127.0.0.1:${port}?${ours}`, /self-signed/);
    await refuses(t, `rediss://localhost:${port}?ca=${cert}&${ours}`, /does not match/);
    await refuses(t, `rediss://127.0.0.1:${port}?ca=${cert}`, /can't use Redis/);
    await refuses(t, `rediss://127.0.0.1:${port}?ca=${cert}.missing`, /can't read the ca file/);
  });

  test("Cluster, a replica, a missing database and a later layout are refused", async (t) => {
    const [cluster, plain] = await Promise.all([
      redis(t, "--cluster-enabled", "yes", "--cluster-port", `${await freePort()}`),
      redis(t),
    ]);
    await refuses(t, `redis://${cluster.address}/1`, /Redis Cluster is not supported/);
    await refuses(t, `redis://${plain.address}/5000`, /DB index is out of range/);
    assert.deepEqual(await plain.call(["KEYS", "*"]), []);
    await plain.call(["HSET", "tenure-store{tenure:}:marker", "layout", 2]);
    await refuses(t, `redis://${plain.address}`, /layout is version 2/);
    await plain.call(["REPLICAOF", "127.0.0.1", cluster.port]);
    await refuses(t, `redis://${plain.address}`, /it is a replica/);
  });

  test("a policy that can evict our keys is refused", async (t) => {
    const backend = await redis(t);
    for (const policy of ["allkeys-lru", "allkeys-random", "volatile-lru", "volatile-ttl"]) {
      await backend.call(["CONFIG", "SET", "maxmemory-policy", policy]);
      await refuses(
        t,
        `redis://${backend.address}`,
        new RegExp(`${policy}, can drop a held lock; set it to noeviction`),
      );
    }
  });

  test("a full Redis refuses new claims, and still renews and releases", async (t) => {
    const backend = await redis(t);
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url);
    const entry = await alice.append("a");
    await backend.call(["CONFIG", "SET", "maxmemory", 1]);
    const [result] = await alice.anchor.commit([{ kind: "append", names: ["b"], id: "x", data: "" }]);
    assert.match(result.kind === "refused" ? result.message : result.kind, /maxmemory/);
    const vouchedUntilMs = alice.anchor.vouchedUntil();
    await eventually(() => alice.anchor.vouchedUntil() > vouchedUntilMs, "a heartbeat");
    assert.equal(await alice.remove(entry), "done");
    assert.deepEqual(await backend.leftovers(url), []);
  });

  test("flushed scripts and killed connections cost no lock", async (t) => {
    const backend = await redis(t);
    const alice = await Party.on(t, await backend.freshUrl());
    const { place } = await alice.append("a");
    for (const command of ["SCRIPT FLUSH", "CLIENT KILL TYPE normal", "CLIENT KILL TYPE pubsub"]) {
      await backend.call(command.split(" "));
      await retried(() => alice.anchor.commit([]));
      assert.deepEqual(await alice.places("a"), [place]);
    }
    await eventually(
      async () => ((await backend.call(["PUBSUB", "CHANNELS"])) as string[]).length,
      "a new subscription",
    );
  });

  test("prefixes keep stores apart, and no name can reach a store's own keys", async (t) => {
    const url = await (await redis(t)).freshUrl();
    const [bare, other] = await Promise.all(
      ["", "app:"].map(async (prefix) => Party.on(t, await settle(`${url}?prefix=${prefix}`))),
    );
    assert.notEqual(bare.store.id, other.store.id);
    assert.deepEqual([(await bare.append("a")).previous, (await other.append("a")).previous], [null, null]);
    const [result] = await bare.anchor.commit([{ kind: "append", names: ["tenure-store{}:notes"], id: "x", data: "" }]);
    assert.equal(result.kind, "refused");
  });
});
