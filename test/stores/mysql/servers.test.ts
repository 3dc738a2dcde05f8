import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { createConnection } from "mysql2/promise";
import { startMysql } from "../../support/mysql.js";
import { eventually } from "../../support/waiting.js";
import { certificate, open, Party, refuses, retried } from "../leased/rig.js";

const { cert, key } = certificate();
// Defaults that would change what our statements mean, did we not set our own.
const HOSTILE = [
  "--sql-mode=NO_BACKSLASH_ESCAPES,ANSI_QUOTES",
  "--character-set-server=latin1",
  "--default-storage-engine=MyISAM",
  "--transaction-isolation=READ-UNCOMMITTED",
];
const backend = await startMysql({ args: [`--ssl-cert=${cert}`, `--ssl-key=${key}`, `--ssl-ca=${cert}`, ...HOSTILE] });
after(() => backend.stop());

/** The URL of a store with its tables made, for a user who may only read and write their rows. */
async function urlFor(user: string, password: string, requirement = "") {
  const url = await backend.freshUrl();
  const account = `${user}@'127.0.0.1'`;
  const grant = `GRANT SELECT, INSERT, UPDATE, DELETE ON ${new URL(url).pathname.slice(1)}.* TO ${account}`;
  await backend.query(`CREATE USER ${account} IDENTIFIED BY '${password}' ${requirement}; ${grant}`);
  return { root: url, url: url.replace("root", `${user}:${encodeURIComponent(password)}`) };
}

describe("how a MySQL is set up", { timeout: 120_000 }, () => {
  test("coordinators that start together make one store, and wait for nothing", async (t) => {
    for (let round = 0; round < 3; round++) {
      const url = await backend.freshUrl();
      const stores = await Promise.all(Array.from({ length: 8 }, () => open(t, url)));
      assert.equal(new Set(stores.map(({ id }) => id)).size, 1);
      await Promise.all(stores.map((store) => store.sync().then(() => store.close())));
    }
  });

  test("a password works from the URL or beside it, and tables once made need no right to make them", async (t) => {
    const { root, url } = await urlFor("app", "s3cret/@ é");
    await refuses(t, url, /CREATE command denied/);
    await open(t, root);
    const alice = await Party.on(t, url);
    assert.equal(await alice.remove(await alice.append("a\\'\"é")), "done");
    await open(t, root.replace("root", "app").replace("mysql:", "MariaDB:"), { password: "s3cret/@ é" });
    await refuses(t, url.replace("s3cret", "not-s3cret"), /^can't use MySQL at 127\.0\.0\.1:\d+: Access denied/);
    // Only MySQL 8 encrypts passwords with a key of its own.
    const [{ version }] = await backend.query("SELECT VERSION() version");
    if (String(version).includes("MariaDB")) await open(t, `${url}?fetch-key=false`);
    else await refuses(t, `${url}?fetch-key=false`, /needs TLS; add/);
    await backend.query("FLUSH PRIVILEGES");
    if (!String(version).includes("MariaDB")) await refuses(t, `${url}?fetch-key=false`, /needs TLS; add/);
    await refuses(t, `${root}missing`, /Unknown database/);
  });

  test("TLS checks the server's certificate and name, and presents ours", async (t) => {
    const { root, url } = await urlFor("secure", "s3cret", "REQUIRE X509");
    await open(t, root);
    const ours = `cert=${cert}&key=${key}`;
    await (await Party.on(t, `${url}?ca=${cert}&${ours}`)).append("a");
    await refuses(t, url, /Access denied/);
    await refuses(t, `${url}?ca=${cert}`, /Access denied/);
    await refuses(t, `${url}?tls=true`, /self-signed/);
    await refuses(t, `${url.replace("127.0.0.1", "localhost")}?ca=${cert}&${ours}`, /does not match/);
  });

  test("heartbeats go on while someone else's transaction holds up the batches", async (t) => {
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url, { anchorTimeoutMs: 4_000 });
    const operator = await createConnection(url);
    t.after(() => operator.destroy());
    await operator.query("BEGIN");
    await operator.query("SELECT * FROM tenure_store FOR UPDATE");
    const committed = retried(() => alice.anchor.commit([]));
    const vouchedUntilMs = alice.anchor.vouchedUntil();
    await eventually(() => alice.anchor.vouchedUntil() > vouchedUntilMs + 600, "two more heartbeats");
    await operator.query("ROLLBACK");
    await committed;
  });

  test("the entries of an anchor whose row was deleted by hand are cleared away", async (t) => {
    const url = await backend.freshUrl();
    const alice = await Party.on(t, url);
    await alice.append("a");
    await alice.store.close();
    await backend.query("DELETE FROM tenure_anchors", url);
    await open(t, url);
    await eventually(async () => (await backend.leftovers(url)).length === 0, "an empty store");
  });

  test("a later layout and a read-only server are refused", async (t) => {
    const url = await backend.freshUrl();
    await open(t, url);
    await backend.query("UPDATE tenure_store SET layout=2", url);
    await refuses(t, url, /layout is version 2/);
    await backend.query("SET GLOBAL read_only=ON");
    await refuses(t, url, /read-only; use the primary/);
  });
});
