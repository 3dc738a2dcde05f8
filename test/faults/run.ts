// make faults: a long run under random faults.
import { parseArgs } from "node:util";
import { STORES, type StoreKind } from "./cluster.js";
import { endings, SHORT, trial } from "./trial.js";

const { values } = parseArgs({ options: { store: { type: "string" }, minutes: { type: "string" } } });
const store = values.store!.toLowerCase() as StoreKind;
if (!(store in STORES)) throw new Error(`STORE is one of ${Object.keys(STORES).join(", ")}`);

const { violations, history, faults } = await trial(store, SHORT, (nemesis) =>
  nemesis.run(Number(values.minutes) * 60_000, 3000),
);
const count = (kind: string) => history.filter((fact) => fact.kind === kind).length;
console.table(Object.fromEntries(faults));
console.table(endings(history));
console.log(
  `${store}, ${values.minutes} min: ${count("fault")} faults, ${count("granted")} grants, ${count("fenced")} late requests refused by their fence`,
);
console.log(violations.length === 0 ? "no violation" : violations.slice(-50).join("\n"));
process.exit(violations.length === 0 ? 0 : 1);
