import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { startCoordinator } from "../support/coordinator.js";
import { makeCertificates, makeKeys } from "../support/tls.js";
import { finished, startWorkplace } from "./rig.js";

const { ca, client, mutualArgs } = makeCertificates();
const keys = makeKeys({ billing: { lock: ["billing/"], read: ["billing/"] } });
const coordinator = await startCoordinator({ args: [...mutualArgs, ...keys.args] });
after(() => coordinator.stop());
const { tenure, dir } = startWorkplace(coordinator.address);
const secret = keys.secrets.billing;
const env = {
  TENURE_TLS_CA: ca.certFile,
  TENURE_TLS_CERT: client.certFile,
  TENURE_TLS_KEY: client.keyFile,
  TENURE_API_KEY: secret,
};

describe("TLS and API keys", { concurrency: 3 }, () => {
  test("they work from flags, with a key file saved on Windows, and from variables", async () => {
    writeFileSync(join(dir, "key"), `\ufeff${secret}\r\n`);
    const tls = `--tls-ca ${ca.certFile} --tls-cert ${client.certFile} --tls-key ${client.keyFile}`;
    const line = `run billing/a ${tls} --tls-server-name localhost --api-key-file key -- true`;
    assert.deepEqual(await finished(tenure(line, { TENURE_API_KEY: "beaten" })), { exit: 0, stdout: "", stderr: "" });
    const nested = await finished(tenure("run billing/a -- sh -c 'tenure check billing/a $TENURE_FENCE'", env));
    assert.deepEqual(nested, { exit: 0, stdout: "current\n", stderr: "" });
  });

  for (const [what, line, change, code, cause] of [
    ["a wrong key", "run billing/b -- echo ran", { TENURE_API_KEY: `${secret}0` }, 77, /API key/],
    ["a key for another prefix", "run payroll/b -- echo ran", {}, 77, /payroll/],
    ["a key without the right", "revoke billing/b", {}, 77, /revoke/],
    ["a server of another name", "ls --tls-server-name other.test", {}, 69, /altnames/],
    ["a server that isn't trusted", "ls", { TENURE_TLS_CA: "" }, 69, /certificate/],
    ["a certificate without its key", "ls", { TENURE_TLS_KEY: "" }, 64, /together/],
    ["the key in place of its file", `ls --api-key-file ${secret}`, {}, 64, /--api-key-file \(ENOENT\)/],
  ] as const) {
    test(`${what} exits ${code}, and no secret is printed`, async () => {
      const { exit, stdout, stderr } = await finished(tenure(line, { ...env, ...change }));
      assert.match(stderr, cause);
      assert.deepEqual([exit, stdout, stderr.includes(secret)], [code, "", false]);
    });
  }
});
