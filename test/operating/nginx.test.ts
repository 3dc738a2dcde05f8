import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { connect } from "../../clients/typescript/src/index.js";
import { Child } from "../support/child.js";
import { freePort, listening } from "../support/ports.js";
import { ROOT, scratchDir } from "../support/scratch.js";
import { ALL_RIGHTS, makeCertificates, makeKeys } from "../support/tls.js";
import { startRig, type Rig } from "./rig.js";

const DOCUMENTED = readFileSync(join(ROOT, "docs/deploy/nginx.conf"), "utf8");
const { ca, server, args } = makeCertificates();
const keys = makeKeys({ app: ALL_RIGHTS });
const credentials = { tls: { ca: ca.cert }, apiKey: keys.secrets.app };

let rig: Rig;
before(async () => (rig = await startRig({ args: [...args, ...keys.args] }, credentials.tls)));
after(() => rig.stop());

/** Runs a configuration with only its addresses and file names changed, and opens a session through it. */
async function sessionThrough(t, configuration: string) {
  const [dir, port] = [scratchDir("nginx"), await freePort()];
  const site = configuration
    .replace(/(\s+server 10\..*)+/, `server ${rig.coordinator.address};`)
    .replace("listen 7420", `listen 127.0.0.1:${port}`)
    .replace("tenure.example.com", "localhost")
    .replace("/etc/nginx/tenure/proxy.crt", server.certFile)
    .replace("/etc/nginx/tenure/proxy.key", server.keyFile)
    .replace("/etc/nginx/tenure/ca.crt", ca.certFile);
  const temps = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const main = `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temps.join(" ")}\n${site} }`;
  writeFileSync(join(dir, "nginx.conf"), main);
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = new Child("nginx", ["-p", dir, "-c", "nginx.conf", "-e", "stderr"], { env });
  t.after(() => nginx.stop());
  await listening(port, 30_000).catch(() => assert.fail(nginx.stderr));
  const session = await connect(`localhost:${port}`, { ...credentials, connectTimeoutMs: 30_000 });
  t.after(() => session.close());
  return { session, nginx };
}

async function sendTwoMiB(session) {
  for (let round = 0; round < 16; round++) {
    const cycle = (_, i: number) => session.withLock(`bulk/${i}`, { value: "v".repeat(1024) }, () => {});
    await Promise.all(Array.from({ length: 128 }, cycle));
  }
}

test("through the documented nginx, a lock outlives 2 MiB on its stream, and ends with the proxy", async (t) => {
  const { session, nginx } = await sessionThrough(t, DOCUMENTED);
  const lock = await session.acquire("proxied");
  await sendTwoMiB(session);
  lock.check();
  assert.equal(await session.check("proxied", lock.fence), true);
  for await (const { state } of session.watch("proxied")) {
    assert.equal(state, "held");
    break;
  }
  const next = (await rig.connect(credentials)).acquire("proxied");
  await nginx.stop();
  assert.ok((await next).fence > lock.fence);
});

test("with nginx's default body size, the same stream is cut", async (t) => {
  const { session } = await sessionThrough(t, DOCUMENTED.replace("client_max_body_size 0;", ""));
  const lock = await session.acquire("cut");
  await sendTwoMiB(session).catch(() => {});
  assert.equal(lock.signal.reason?.reason, "STREAM_DROPPED");
});
