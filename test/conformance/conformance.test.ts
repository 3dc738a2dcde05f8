import { after, before, describe, test } from "node:test";
import { Adapter } from "./adapter.js";
import { grants } from "./cases/grants.js";
import { kinds } from "./cases/kinds.js";
import { losses } from "./cases/losses.js";
import { moves } from "./cases/moves.js";
import { security } from "./cases/security.js";
import { CLIENTS } from "./clients.js";
import { Rig, startWorld, type World } from "./rig.js";

describe("conformance", { concurrency: true }, () => {
  let world: World;
  before(async () => void (world = await startWorld()));
  after(() => world.stop());

  for (const client of CLIENTS) {
    describe(client.name, { concurrency: 4 }, () => {
      let adapter: Adapter;
      before(async () => {
        adapter = new Adapter(client);
        // A cold JVM is slow enough to miss a short lease.
        await (await (await adapter.connect(world.first.address)).hold(`warm/${client.name}`)).release();
      });
      after(() => adapter.child.stop());

      for (const [promise, run] of Object.entries({ ...grants, ...kinds, ...security, ...losses, ...moves })) {
        test(`${client.name}: ${promise}`, { timeout: 120_000 }, async (t) => {
          const rig = new Rig(world, adapter);
          t.after(() => rig.end());
          await run(rig);
        });
      }
    });
  }
});
