import { after, before, describe, test } from "node:test";
import type { Backend } from "../support/backend.js";
import { badInput } from "./cases/bad-input.js";
import { endings } from "./cases/endings.js";
import { exclusive } from "./cases/exclusive.js";
import { kinds } from "./cases/kinds.js";
import { moves, resumes } from "./cases/moves.js";
import { lastly, outages } from "./cases/outages.js";
import { queries } from "./cases/queries.js";
import { Rig, Scene, type Cases } from "./rig.js";

/** The promises, on one store. With no backend it is the embedded one, which has no second coordinator or link. */
export function contractSuite(store: string, startBackend?: () => Promise<Backend>): void {
  describe(`the contract on ${store}`, () => {
    const rig = new Rig();
    before(async () => rig.start(await startBackend?.()));
    after(() => rig.stop());

    const run = (title: string, concurrency: number, cases: Cases) =>
      describe(title, { concurrency }, () => {
        for (const [name, body] of Object.entries(cases)) {
          test(name, { timeout: 120_000 }, async (t) => {
            const scene = new Scene(rig);
            t.after(() => scene.close());
            await body(scene, rig);
          });
        }
      });

    run("claims", 5, { ...endings, ...kinds, ...resumes, ...queries, ...exclusive, ...badInput });
    if (!startBackend) return;
    run("failures", 4, { ...outages, ...moves });
    run("the store itself", 1, lastly);
  });
}
