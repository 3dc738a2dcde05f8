import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { status } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { service as health } from "grpc-health-check";
import { Redis } from "ioredis";
import { connect } from "../../clients/typescript/src/index.js";
import { guardedAddress } from "../../src/server/settings.js";
import { Child } from "../support/child.js";
import { CLI, startCoordinator } from "../support/coordinator.js";
import { freePort } from "../support/ports.js";
import { startRedis } from "../support/redis.js";
import { ROOT, scratchDir } from "../support/scratch.js";
import { makeCertificates, makeKeys } from "../support/tls.js";
import { eventually } from "../support/waiting.js";
import { startRig } from "./rig.js";

const SECRET = "hunter2-never-shown";
const { server, client } = makeCertificates();
const taken = createServer().listen(0, "127.0.0.1");
await once(taken, "listening");
after(() => taken.close());
const [busy, closed] = [String(taken.address().port), await freePort()];

function serve(args: string[], env = {}) {
  return new Child(process.execPath, [CLI, "serve", "--listen", "0", "--data-dir", scratchDir("data"), ...args], {
    env,
  });
}

describe("what can't start says why in one line, with no secret", { concurrency: 2, timeout: 180_000 }, () => {
  const withKey = (key: string) => ["--tls-cert-file", server.certFile, `--tls-key-file=${key}`];
  const cases = {
    "a bad URL": [["--store", `postgres://me:${SECRET}@127.0.0.1/db`], /not the URL of a store/],
    "an unreachable store": [
      ["--store", `mysql://me:${SECRET}@127.0.0.1:${closed}/db`],
      new RegExp(`127.0.0.1:${closed}`),
    ],
    "a port in use": [["--listen", busy], /already in use; choose another with --listen/],
    "an HTTP port in use": [["--http", busy], /already in use; choose another with --http/],
    "an open address": [
      ["--listen", ":0"],
      /needs TLS .* and authentication .*, or --insecure/,
      { TENURE_INSECURE: "false" },
    ],
    "an open HTTP address with no store": [["--http", ":0", "--insecure"], /--http :0 .* explicit --store/],
    "another certificate's key": [withKey(client.keyFile), /doesn't belong/],
    "a key in place of its file": [withKey(SECRET), /can't read the file that --tls-key-file names \(ENOENT\)/],
  };
  for (const [name, [args, cause, env]] of Object.entries(cases)) {
    test(name, async () => {
      const child = serve(args, env);
      assert.equal(await child.exited, 1);
      const { level, message } = JSON.parse(child.stderr);
      assert.equal(level, "error");
      assert.match(message, cause);
      assert.ok(!child.stderr.includes(SECRET));
    });
  }

  test("a duration out of bounds", async () => {
    const child = serve(["--anchor-timeout", "1ms"]);
    assert.equal(await child.exited, 64);
    assert.match(child.stderr, /from 500ms to 10m/);
  });
});

test("an address other than loopback needs TLS and authentication or --insecure, and a store", async () => {
  const [tls, store] = [{ tlsCertFile: "c" }, { store: "embedded" }];
  const resolve = (flags, text = "0.0.0.0:1") => guardedAddress(flags, "--listen", text);
  for (const flags of [{ ...tls, keysFile: "k" }, { ...tls, clientCaFile: "a" }, { insecure: true }]) {
    assert.equal((await resolve({ ...flags, ...store })).isLoopback, false);
    await assert.rejects(resolve(flags), /explicit --store/);
  }
  await assert.rejects(resolve({ ...tls, ...store }), /needs authentication/);
  await assert.rejects(resolve({ keysFile: "k", ...store }, "[::]:1"), /needs TLS \([^)]*\), or/);
  for (const text of ["1", "localhost:1", " 127.0.0.2:1 ", "[::1]:1"])
    assert.equal((await resolve({}, text)).isLoopback, true);
});

test("the store's password comes from a file or a variable, and is never logged", async (t) => {
  const redis = await startRedis();
  t.after(() => redis.stop());
  const [store, file] = [await redis.freshUrl(), join(scratchDir("password"), "password")];
  const admin = new Redis(redis.port, "127.0.0.1");
  await admin.config("SET", "requirepass", SECRET);
  admin.disconnect();
  writeFileSync(file, `\ufeff${SECRET}\r\n`);
  for (const env of [{ TENURE_STORE_PASSWORD: SECRET }, { TENURE_STORE_PASSWORD_FILE: file }]) {
    const coordinator = await startCoordinator({ store, env, args: ["--log-level", "debug"] });
    await coordinator.stop();
    assert.ok(!coordinator.child.stderr.includes(SECRET));
  }
  const wrong = serve(["--store", store], { TENURE_STORE_PASSWORD: `${SECRET}!` });
  assert.equal(await wrong.exited, 1);
  assert.ok(!wrong.stderr.includes(SECRET));
});

test("--help shows no variable's value, and the manual has every setting with its default", async () => {
  const child = serve(["--help"], { TENURE_STORE_PASSWORD: SECRET, TENURE_STORE: `redis://:${SECRET}@host` });
  assert.equal(await child.exited, 0);
  assert.ok(!child.stdout.includes(SECRET));
  const settings = child.stdout.split(/\n {2}(?=-)/).filter((entry) => entry.startsWith("--"));
  const inHelp = settings.map((entry) => [
    /^[\w-]+/.exec(entry)[0],
    /\(.*default:\s+"?([^\s",)]+)/s.exec(entry)?.[1] ?? "",
  ]);
  const rows = readFileSync(join(ROOT, "docs/operating.md"), "utf8").matchAll(/^\| `(--[\w-]+)` \| (?:`(.*?)`)?/gm);
  assert.ok(inHelp.length > 20);
  assert.deepEqual([...rows].map(([, flag, fallback = ""]) => [flag, fallback]).sort(), inHelp.sort());
});

test("on a terminal the log is text, in which a client's words are inert", async (t) => {
  const command = `exec '${process.execPath}' '${CLI}' serve --listen 0 --data-dir '${scratchDir("data")}'`;
  const child = new Child("script", ["-qec", command, "/dev/null"]);
  // Ctrl-C, through the terminal.
  t.after(() => (child.process.stdin.write("\x03"), child.exited));
  const [, address] = await child.prints(/\d\d:\d\d:\d\d .*info.* ready address="(.*?)"/);
  await using session = await connect(address, { owner: "\x1b]0;title\x07\x9b2J\nforged", connectTimeoutMs: 30_000 });
  await session.acquire("shown");
  await session.revoke("shown");
  const [line] = await child.prints(/revoking a lock.*\r\n/);
  assert.ok(line.includes(String.raw`holder="\u001b]0;title\u0007\u009b2J\nforged"`), line);
});

test("health needs no key, reflection any key, and SIGTERM drains and stops cleanly", async (t) => {
  const keys = makeKeys({ app: { lock: [""] } });
  const rig = await startRig({ args: keys.args });
  t.after(() => rig.stop());
  const proto = join(ROOT, "node_modules/@grpc/reflection/build/proto/grpc/reflection/v1/reflection.proto");
  const reflect = loadSync(proto)["grpc.reflection.v1.ServerReflection"].ServerReflectionInfo;
  assert.equal((await rig.call(reflect, { listServices: "*" })).code, status.UNAUTHENTICATED);
  assert.match(
    JSON.stringify((await rig.call(reflect, { listServices: "*" }, keys.secrets.app)).response),
    /tenure\.v1\.Locks/,
  );
  assert.equal((await rig.call(health.Check, { service: "tenure.v1.Locks" })).response.status, "SERVING");

  const holder = rig
    .bare(keys.secrets.app)
    .write({ open: { ttlMs: 60_000 }, commands: [{ acquire: { names: ["last"] } }] });
  await holder.take("granted");
  const watch = rig.open(health.Watch, { service: "" });
  await eventually(() => watch.responses.length > 0, "the first status");
  const exited = rig.coordinator.stop("SIGTERM");
  await holder.take("draining");
  await eventually(() => watch.responses.at(-1).status === "NOT_SERVING", "health to follow");
  assert.deepEqual([(await rig.get("/readyz")).body, (await rig.get("/livez")).status], ["draining\n", 200]);
  await holder.send({ release: {} }).take("released");
  assert.equal(await exited, 0);
  const lines = rig.coordinator.child.stderr.trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line).message),
    ["ready", "draining", "stopped"],
  );
});
