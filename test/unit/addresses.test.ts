import assert from "node:assert/strict";
import { test } from "node:test";
import { parseAddresses } from "../../clients/typescript/src/grpc/channel.js";
import { connect } from "../../clients/typescript/src/index.js";
import { startCoordinator } from "../support/coordinator.js";
import { freePort } from "../support/ports.js";
import { makeCertificates } from "../support/tls.js";

test("a host list works as people type it", () => {
  for (const typed of ["a:1,b:7420", " A:1 , b \r\n", "a:1 b,", ["a:1", "B:7420", "a:01"]]) {
    assert.deepEqual(parseAddresses(typed), ["a:1", "b:7420"]);
  }
  assert.deepEqual(parseAddresses("[::1]:9"), ["[::1]:9"]);
});

test("what is no address is refused by name", () => {
  for (const typed of ["", " , ", "http://a:1", "a:0", "a:65536", "::1", "7420"]) {
    assert.throws(() => parseAddresses(typed), { reason: "INVALID_ARGUMENT", message: /host:port/ });
  }
});

test("connect names the coordinators that it couldn't reach", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  await assert.rejects(connect(address, { connectTimeoutMs: 500 }), {
    reason: "UNREACHABLE",
    message: new RegExp(address),
  });
});

test("over TLS an IP address is checked against the certificate, with no warning from Node", async (t) => {
  const { ca, args } = makeCertificates();
  const warnings = [];
  process.on("warning", (warning) => warnings.push(warning));
  const [named, unnamed] = [await startCoordinator({ args }), await freePort()];
  const other = await startCoordinator({ args: [...args, "--listen", `127.0.0.2:${unnamed}`] });
  t.after(() => Promise.all([named.stop(), other.stop()]));
  await (await connect(named.address, { tls: { ca: ca.cert } })).close();
  await assert.rejects(connect(`127.0.0.2:${unnamed}`, { tls: { ca: ca.cert } }), /127\.0\.0\.2 is not in the cert/);
  await (await connect(`127.0.0.2:${unnamed}`, { tls: { ca: ca.cert, serverName: "localhost" } })).close();
  assert.deepEqual(warnings, []);
});
