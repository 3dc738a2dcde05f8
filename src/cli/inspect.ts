import { Command } from "commander";
import type { EntryInfo } from "../../clients/typescript/src/index.js";
import { say } from "./exit.js";
import { mode, printJson, printTable, span } from "./output.js";
import { query, withQueryFlags, type QueryFlags } from "./query.js";

const HEAD = ["STATE", "OWNER", "MODE", "FENCE", "QUEUED", "HELD", "COORDINATOR", "VALUE", "PATH"];

export function inspectCommand(): Command {
  return withQueryFlags(new Command("inspect"))
    .summary("show who holds a lock and who waits for it")
    .description("Show the holders and the waiters of one name, in queue order.")
    .argument("<name>", "the lock")
    .action((name: string, flags: QueryFlags) =>
      query(flags, async (admin) => {
        const queue = await admin.inspect(name);
        if (flags.json) return printJson({ name, ...queue });
        const { holders, waiters, holderCount, waiterCount } = queue;
        const rows = [
          ...holders.map((entry) => row(entry.lingering ? "min-hold" : entry.revoked ? "revoked" : "holds", entry)),
          ...waiters.map((entry) => row("waits", entry)),
        ];
        printTable(HEAD, rows, `${JSON.stringify(name)} is free.`);
        if (rows.length < holderCount + waiterCount) {
          say(`these are the first ${rows.length} of ${holderCount} holders and ${waiterCount} waiters`);
        }
      }),
    );
}

function row(state: string, entry: EntryInfo): (string | bigint | undefined)[] {
  const { owner, fence, queuedAtMs, heldMs, coordinator, value, path } = entry;
  const queued = queuedAtMs ? `${span(Date.now() - queuedAtMs)} ago` : undefined;
  return [state, owner, mode(entry), fence, queued, span(heldMs), coordinator, value, path];
}
