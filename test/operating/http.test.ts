import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { startRedis } from "../support/redis.js";
import { ROOT } from "../support/scratch.js";
import { makeCertificates } from "../support/tls.js";
import { aborted, eventually } from "../support/waiting.js";
import { startRig, type Rig } from "./rig.js";

const certificates = makeCertificates();
let rig: Rig;
before(async () => {
  // With a name of its own, the client checks the certificate against that and not against Host.
  const tls = { ca: certificates.ca.cert, servername: "localhost" };
  rig = await startRig({ args: [...certificates.args, "--http-host", "Locks.Example.com:8443, other"] }, tls);
});
after(() => rig.stop());

test("metrics count what happened, and name no lock", async () => {
  const session = await rig.connect();
  await session.withLock("private/1", () => {});
  await session.acquire("private/2");
  await session.tryAcquire("private/2");
  await new Promise((onQueued) => session.acquire("private/2", { onQueued }).catch(() => {}));
  const lost = await session.acquire("private/3", { maxHoldMs: 1 });
  await aborted(lost.signal);
  await lost.release();
  await assert.rejects(session.acquire(""));
  await eventually(async () => (await rig.metric("tenure_names")) === 1, "the release");

  const expected = {
    tenure_ready: 1,
    tenure_sessions: 1,
    tenure_holders: 1,
    tenure_waiters: 1,
    tenure_wait_seconds_count: 3,
    tenure_hold_seconds_count: 2,
    'tenure_hold_seconds_bucket{le="60"}': 2,
    tenure_busy_total: 1,
    tenure_store_batch_operations_sum: 8,
    'tenure_losses_total{reason="HOLD_LIMIT"}': 1,
    'tenure_losses_total{reason="LEASE_EXPIRED"}': 0,
    'tenure_refusals_total{reason="INVALID_NAME"}': 1,
  };
  for (const [series, value] of Object.entries(expected)) assert.equal(await rig.metric(series), value, series);
  for (const series of ["tenure_vouched_seconds", "tenure_store_commit_seconds_sum", "nodejs_eventloop_lag_seconds"])
    assert.ok((await rig.metric(series)) > 0, series);
  assert.ok((await rig.metric("tenure_certificate_expiry_timestamp_seconds")) > Date.now() / 1000);
  assert.doesNotMatch((await rig.get("/metrics")).body, /private/);
});

test("the manual lists every metric, and its alerts use only real ones", async () => {
  const real = new Set([...(await rig.get("/metrics")).body.matchAll(/^# TYPE (\S+)/gm)].map(([, name]) => name));
  const manual = readFileSync(join(ROOT, "docs/operating.md"), "utf8");
  const named = new Set(manual.match(/\b(tenure|nodejs|process)_\w+/g).map((name) => name.replace(/_bucket$/, "")));
  assert.deepEqual(
    [...named].filter((name) => !real.has(name)),
    [],
  );
  assert.deepEqual(
    [...real].filter((name) => name.startsWith("tenure_") && !named.has(name)),
    [],
  );
});

test("a foreign Host gets only the probes", async () => {
  const statusOf = async (path: string, host: string) => (await rig.get(path, { headers: { host } })).status;
  for (const host of [
    "rebound.example",
    "localhost.rebound.example",
    "127.0.0.1.rebound.example:80",
    "localhost@rebound.example",
  ]) {
    for (const path of ["/", "/metrics", "/api/locks", "/api/overview"])
      assert.equal(await statusOf(path, host), 403, host + path);
    assert.equal(await statusOf("/readyz", host), 200);
  }
  for (const host of ["LOCALHOST:1", "10.1.2.3", "[::1]:80", "locks.example.com.", "other:9"])
    assert.equal(await statusOf("/api/locks", host), 200, host);
});

test("the port is read-only, shares nothing with other origins, and serves only its own files", async () => {
  for (const method of ["POST", "DELETE", "OPTIONS"])
    assert.equal((await rig.get("/api/locks", { method })).status, 405);
  for (const site of ["cross-site", "same-site"])
    assert.equal((await rig.get("/api/locks", { headers: { "sec-fetch-site": site } })).status, 403);
  const { headers } = await rig.get("/api/locks", { headers: { origin: "https://elsewhere.example" } });
  assert.deepEqual(
    Object.keys(headers).filter((name) => name.startsWith("access-control")),
    [],
  );
  for (const path of ["/..%2Fport.js", "/tsconfig.json", "/constructor"])
    assert.equal((await rig.get(path)).status, 404);
  assert.equal((await rig.get("/api/lock?name=")).status, 400);
});

test("/readyz follows the store, and /livez doesn't", async (t) => {
  const redis = await startRedis();
  const own = await startRig({ store: await redis.freshUrl(), args: ["--anchor-timeout", "2s"] });
  t.after(() => Promise.all([own.stop(), redis.stop()]));
  const readyz = (status: number) =>
    eventually(async () => (await own.get("/readyz")).status === status, `/readyz ${status}`);
  await readyz(200);
  redis.signal("SIGSTOP");
  await readyz(503);
  assert.equal((await own.get("/livez")).status, 200);
  assert.equal(await own.metric("tenure_ready"), 0);
  assert.equal((await own.get("/api/locks")).status, 503);
  const { kind, isHealthy } = JSON.parse((await own.get("/api/overview")).body).store;
  assert.deepEqual([kind, isHealthy], ["redis", false]);
  redis.signal("SIGCONT");
  await readyz(200);
});
