import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { startMysql } from "../../support/mysql.js";
import { contractTests } from "../leased/contract.js";
import { linkFaultTests } from "../leased/faults.js";
import { Party } from "../leased/rig.js";

const backend = await startMysql();
after(() => backend.stop());

describe("the MySQL store", { concurrency: 3, timeout: 120_000 }, () => {
  linkFaultTests(backend);
  contractTests(backend);

  for (const odd of ["own", "gone", "another's"]) {
    test(`a large batch applies once, and ahead of the next, when an entry that it removes is ${odd}`, async (t) => {
      const url = await backend.freshUrl();
      const [alice, bob] = [await Party.on(t, url), await Party.on(t, url)];
      const entries = await Promise.all(Array.from({ length: 40 }, (_, i) => alice.append(`name-${i}`)));
      const last = await (odd === "another's" ? bob : alice).append("odd");
      if (odd === "gone") await alice.remove(last);

      const [results, next] = await Promise.all([
        alice.anchor.commit([
          ...[...entries, last].map((entry) => ({ kind: "remove", entry })),
          { kind: "append", names: ["queue"], id: "first", data: "" },
        ]),
        alice.append("queue"),
      ]);
      assert.deepEqual(
        results.map(({ kind }) => kind),
        [...entries.map(() => "done"), odd === "gone" ? "missing" : "done", "placed"],
      );
      assert.equal(next.previous, "first");
      assert.deepEqual(await backend.leftovers(url).then((rows) => rows.sort()), [
        `queue ${results.at(-1).placements[0].place} first`,
        `queue ${next.place} ${next.id}`,
      ]);
      await alice.anchor.commit([]);
      assert.deepEqual(await backend.query("SELECT entries, disturbances FROM tenure_store", url), [
        { entries: 2, disturbances: odd === "another's" ? 1 : 0 },
      ]);
    });
  }
});
