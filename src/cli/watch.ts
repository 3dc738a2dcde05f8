import { Command } from "commander";
import { holder, printJson, printLine } from "./output.js";
import { query, withQueryFlags, type QueryFlags } from "./query.js";

export function watchCommand(): Command {
  return withQueryFlags(new Command("watch"))
    .summary("follow who holds a lock")
    .description(
      "Print who holds a name, and then a line for each change, until interrupted. " +
        'The state is "unknown" while no coordinator or store can be reached.',
    )
    .argument("<name>", "the lock")
    .action((name: string, flags: QueryFlags) =>
      query(flags, async (admin) => {
        for await (const { state, holders } of admin.watch(name)) {
          const time = new Date().toISOString();
          if (flags.json) printJson({ time, name, state, holders });
          else printLine(`${time} ${state === "held" ? `held by ${holders.map(holder).join(", ")}` : state}`);
        }
      }),
    );
}
