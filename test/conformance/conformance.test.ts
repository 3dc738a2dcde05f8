import { after, before, describe, test, type TestContext } from "node:test";
import { Adapter } from "./adapter.js";
import { grants } from "./cases/grants.js";
import { kinds } from "./cases/kinds.js";
import { losses } from "./cases/losses.js";
import { moves } from "./cases/moves.js";
import { security } from "./cases/security.js";
import { stops } from "./cases/stops.js";
import { CLIENTS } from "./clients.js";
import { Rig, startWorld, type World } from "./rig.js";

const LIMIT = { timeout: 180_000 };

describe("conformance", { concurrency: true }, () => {
  let world: World;
  let adapters: Adapter[] = [];
  before(async () => {
    adapters = CLIENTS.map((client) => new Adapter(client));
    world = await startWorld();
    // A cold JVM is slow enough to miss a short lease.
    for (const adapter of adapters) await (await (await adapter.connect(world.first.address)).hold("warm")).release();
  });
  after(() => Promise.all([world?.stop(), ...adapters.map((adapter) => adapter.child.stop())]));

  function rigFor(t: TestContext, adapter: Adapter): Rig {
    const rig = new Rig(world, adapter);
    t.after(() => rig.end());
    return rig;
  }

  for (const [n, { name }] of CLIENTS.entries()) {
    describe(name, { concurrency: 6 }, () => {
      for (const [promise, run] of Object.entries({ ...losses, ...moves, ...security, ...grants, ...kinds })) {
        test(`${name}: ${promise}`, LIMIT, (t) => run(rigFor(t, adapters[n])));
      }
    });
  }

  describe("together", { concurrency: 1 }, () => {
    for (const [promise, run] of Object.entries(stops)) {
      test(`every client: ${promise}`, LIMIT, (t) => run(adapters.map((adapter) => rigFor(t, adapter))));
    }
  });
});
