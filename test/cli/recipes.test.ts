import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { createConnection } from "mysql2/promise";
import { startMysql } from "../support/mysql.js";
import { ROOT } from "../support/scratch.js";
import { eventually } from "../support/waiting.js";
import { finished, startRig } from "./rig.js";

// Neighbouring fences this large are equal as doubles.
const rig = await startRig({ args: ["--fence-floor", String(2n ** 60n)] });
const { session, dir, sh, start, script, lines, waiters } = rig;
mkdirSync(join(dir, "node_modules"));
symlinkSync(ROOT, join(dir, "node_modules/tenure-lock"));

/** The code blocks under a heading of the manual. */
function recipe(heading: string) {
  const sections = readFileSync(join(ROOT, "docs/recipes.md"), "utf8").split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`))!;
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}

function save(name: string, text: string) {
  writeFileSync(join(dir, name), text);
  return join(dir, name);
}

describe("docs/recipes.md", { concurrency: 3 }, () => {
  test("a cron job on three hosts runs once, though one host is late, and quietly", async () => {
    const command = recipe("A cron job on three hosts")[0].replace(/^(\S+ ){5}/, "");
    script("send-report", "echo sent >>reports");
    const punctual = await Promise.all([finished(sh(command)), finished(sh(command))]);
    for (const host of [...punctual, await finished(sh(command))]) {
      assert.deepEqual(host, { exit: 0, stdout: "", stderr: "" });
    }
    assert.deepEqual(lines("reports"), ["sent"]);
  });

  test("a migration runs once, and no replica starts before it or after a failure", async () => {
    const [command] = recipe("A migration guard");
    script("migrate", `[ -z "$BROKEN" ] || exit 2; [ -s schema ] || { echo migrating; cat; echo v2 >>schema; }`);
    script("start-server", "echo serving $(cat schema)");
    assert.deepEqual(await finished(sh(command, { BROKEN: "1" })), { exit: 2, stdout: "", stderr: "" });
    const replicas = [sh(command), sh(command), sh(command)];
    await waiters("db/migrate", 2);
    replicas.forEach((replica) => replica.process.stdin.end());
    const outputs = (await Promise.all(replicas.map(finished))).map(({ stdout }) => stdout);
    assert.deepEqual(outputs.sort(), ["migrating\nserving v2\n", "serving v2\n", "serving v2\n"]);
  });

  test("leadership passes on at a revoke and at a death, and the observer follows", async () => {
    const [candidate, observer] = recipe("Leader election").map((code, index) => save(`election${index}.mjs`, code));
    const watcher = start(process.execPath, [observer]);
    await watcher.prints(/^none\n/);
    const first = start(process.execPath, [candidate, "a:1"]);
    await watcher.prints(/at a:1\n/);
    const second = start(process.execPath, [candidate, "b:2"]);
    await waiters("scheduler", 1);
    assert.equal(second.stdout, "");
    await session.revoke("scheduler");
    await Promise.all([first.prints(/stepping down: REVOKED/), second.prints(/leading/), watcher.prints(/at b:2\n/)]);
    await second.stop();
    await Promise.all([first.prints(/REVOKED\nleading/), watcher.prints(/at b:2\n.*at a:1\n/s)]);
  });

  test("a concurrency limit lets two run, and no more", async () => {
    for (const name of ["a", "b", "c", "d e"]) save(`${name}.mov`, "");
    script("encode", `echo "+$1" >>encoded; until [ -e go ]; do sleep 0.05; done; echo "-$1" >>encoded`);
    const batch = sh(recipe("A concurrency limit")[0]);
    await eventually(() => lines("encoded").length >= 2, "two to start");
    await waiters("encoders", 2);
    save("go", "");
    assert.equal(await batch.exited, 0);
    let running = 0;
    const counts = lines("encoded").map((line) => (running += line.startsWith("+") ? 1 : -1));
    assert.deepEqual([counts.length, Math.max(...counts)], [8, 2]);
  });

  test("the database refuses a stale fence, and keeps the next holder out of an open transaction", async (t) => {
    const [schema, code] = recipe("A SQL update guarded by the fence");
    const { fenced, restock } = await import(save("restock.mjs", code));
    const mysql = await startMysql();
    const url = await mysql.freshUrl();
    const [mine, theirs] = await Promise.all([createConnection(url), createConnection(url)]);
    t.after(() => Promise.all([mine.end(), theirs.end()]).finally(mysql.stop));
    await mysql.query(`${schema} INSERT INTO stock VALUES ('tea', 10)`, url);
    const count = async () => (await mysql.query("SELECT count FROM stock", url))[0].count;
    const write = (value: number) => mine.execute("UPDATE stock SET count = ?", [value]);

    // The holder loses the lock after the comparison, so the next one's update has to come after its write.
    const lock = await session.acquire("stock/tea");
    let next;
    await fenced(mine, lock, async () => {
      await session.revoke("stock/tea", { force: true });
      next = restock(session, theirs, "tea", 5);
      const waits = "SHOW GLOBAL STATUS LIKE 'Innodb_row_lock_current_waits'";
      await eventually(async () => (await mysql.query(waits))[0].Value === "1", "the next holder to wait");
      await write(20);
    });
    await next;
    assert.equal(await count(), 25);

    await assert.rejects(
      fenced(mine, lock, () => write(0)),
      /is stale/,
    );
    assert.equal(await count(), 25);
  });
});
