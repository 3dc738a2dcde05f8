import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { connect as connectTls } from "node:tls";
import { Admin } from "../../clients/typescript/src/index.js";
import { scratchDir } from "../support/scratch.js";
import { ALL_RIGHTS, makeCertificates, makeKeys } from "../support/tls.js";
import { startRig } from "./rig.js";

const [first, second] = [makeCertificates(), makeCertificates()];
const identity = (trusted, shown = trusted) => ({
  ca: trusted.ca.cert,
  cert: shown.client.cert,
  key: shown.client.key,
});

async function inspect(address: string, credentials) {
  await using admin = new Admin(address, credentials);
  return await admin.inspect("held");
}

test("mutual TLS takes only clients of its authority, on both ports, and lets probes through", async (t) => {
  const rig = await startRig({ args: first.mutualArgs }, identity(first));
  t.after(() => rig.stop());
  await (await rig.connect()).acquire("held");
  assert.match((await rig.get("/api/locks")).body, /held/);

  await assert.rejects(inspect(rig.address, {}), { reason: "UNREACHABLE" });
  await assert.rejects(fetch(rig.url.replace("https", "http") + "/api/locks"));
  for (const tls of [{ ca: first.ca.cert, cert: undefined, key: undefined }, identity(first, second)]) {
    await assert.rejects(inspect(rig.address, { tls }), { reason: "UNREACHABLE" });
    for (const path of ["/", "/metrics", "/api/overview", "/api/locks", "/api/lock?name=held"]) {
      // Node may end the connection of a certificate that it can't verify, in place of the 403.
      const answer = await rig.get(path, tls).catch((error) => ({ status: tls.cert ? 403 : error }));
      assert.equal(answer.status, 403, path);
    }
  }
  for (const path of ["/livez", "/readyz"])
    assert.equal((await rig.get(path, { cert: undefined, key: undefined })).status, 200);

  // A TLS session that is resumed has the standing that it began with.
  for (const [tls, status] of [
    [{ ca: first.ca.cert }, 403],
    [identity(first), 200],
  ]) {
    const options = { ...tls, port: Number(new URL(rig.url).port), host: "127.0.0.1" };
    const earlier = connectTls(options).resume();
    const [session] = await once(earlier, "session");
    earlier.destroy();
    const resumed = connectTls({ ...options, session });
    resumed.write("GET /api/locks HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    assert.match(Buffer.concat(await resumed.toArray()).toString(), new RegExp(`^HTTP/1.1 ${status}`));
  }
});

test("certificates and keys follow a swapped folder, keep their streams, and outlast bad files", async (t) => {
  // As Kubernetes mounts a secret: each file is a link through `..data`, itself a link that is replaced.
  const mount = scratchDir("secret");
  const publish = (certificates, keysFile: string, spoil = (dir: string) => void dir) => {
    const dir = mkdtempSync(join(mount, "..version"));
    const { server, ca } = certificates;
    const files = { cert: server.certFile, key: server.keyFile, ca: ca.certFile, keys: keysFile };
    for (const [name, source] of Object.entries(files)) copyFileSync(source, join(dir, name));
    spoil(dir);
    symlinkSync(dir, join(mount, "..next"));
    renameSync(join(mount, "..next"), join(mount, "..data"));
  };
  const [oldKeys, newKeys] = [makeKeys({ app: ALL_RIGHTS }), makeKeys({ app: ALL_RIGHTS })];
  publish(first, oldKeys.file);
  const flags = { "--tls-cert-file": "cert", "--tls-key-file": "key", "--client-ca-file": "ca", "--keys-file": "keys" };
  const args = Object.entries(flags).flatMap(([flag, name]) => {
    symlinkSync(join("..data", name), join(mount, name));
    return [flag, join(mount, name)];
  });
  const rig = await startRig({ args }, identity(first));
  t.after(() => rig.stop());
  const { child } = rig.coordinator;
  const before = { tls: identity(first), apiKey: oldKeys.secrets.app };
  const after = { tls: identity(second), apiKey: newKeys.secrets.app };
  const held = await (await rig.connect(before)).acquire("held");

  publish(second, newKeys.file, (dir) => {
    copyFileSync(first.server.keyFile, join(dir, "key"));
    writeFileSync(join(dir, "keys"), '{"keys": [');
  });
  await child.prints(/keeping the old certificates: the key in --tls-key-file doesn't belong/);
  await child.prints(/keeping the old keys: --keys-file: it is not valid JSON/);
  assert.equal((await inspect(rig.address, before)).holderCount, 1);
  assert.equal(await rig.metric("tenure_reload_failing", before.apiKey), 1);

  publish(second, newKeys.file);
  await child.prints(/reloaded the certificates/);
  await child.prints(/reloaded the keys/);
  assert.equal((await inspect(rig.address, after)).holders[0].fence, held.fence);
  assert.match((await rig.get("/metrics", { ...after.tls, apiKey: after.apiKey })).body, /tenure_reload_failing 0/);
  await assert.rejects(inspect(rig.address, { ...after, tls: identity(second, first) }), { reason: "UNREACHABLE" });
  await assert.rejects(inspect(rig.address, { ...after, apiKey: before.apiKey }), { reason: "UNAUTHENTICATED" });
  held.check();
  await held.release();
  assert.equal((await inspect(rig.address, after)).holderCount, 0);
});
