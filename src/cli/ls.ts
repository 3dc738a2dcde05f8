import { Command } from "commander";
import type { LockSummary } from "../../clients/typescript/src/index.js";
import { mode, printJson, printTable, span } from "./output.js";
import { query, withQueryFlags, type QueryFlags } from "./query.js";

const HEAD = ["NAME", "HOLDERS", "WAITERS", "OWNER", "MODE", "FENCE", "HELD"];

export function lsCommand(): Command {
  return withQueryFlags(new Command("ls"))
    .summary("list the locks that are held or waited for")
    .description("List the names that have a holder or a waiter, each with its first holder.")
    .argument("[prefix]", "only names that start with this")
    .action((prefix: string | undefined, flags: QueryFlags) =>
      query(flags, async (admin) => {
        const locks: LockSummary[] = [];
        for await (const lock of admin.list(prefix)) locks.push(lock);
        locks.sort((a, b) => (a.name < b.name ? -1 : 1));
        if (flags.json) return printJson(locks);
        const rows = locks.map(({ name, holderCount, waiterCount, holder }) => {
          const first = [holder?.owner, holder && mode(holder), holder?.fence, span(holder?.heldMs)];
          return [name, holderCount, waiterCount, ...first];
        });
        printTable(HEAD, rows, prefix ? `No lock starts with ${JSON.stringify(prefix)}.` : "No locks.");
      }),
    );
}
