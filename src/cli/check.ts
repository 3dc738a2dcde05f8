import { Command } from "commander";
import { grantedFence } from "./options.js";
import { printJson, printLine } from "./output.js";
import { answer, query, withQueryFlags, type QueryFlags } from "./query.js";

export function checkCommand(): Command {
  return withQueryFlags(new Command("check"))
    .summary("tell whether a fence belongs to a present holder")
    .description(
      "Exit 0 if the fence belongs to a present holder of the name, and 1 if not. " +
        "The answer can be stale on arrival, so it can't guard a write: have the resource compare fences.",
    )
    .argument("<name>", "the lock")
    .argument("<fence>", "the fence, such as $TENURE_FENCE", grantedFence)
    .action((name: string, fence: bigint, flags: QueryFlags) =>
      query(flags, async (admin) => {
        const current = await admin.check(name, fence);
        answer(current);
        if (flags.json) printJson({ name, fence, current });
        else printLine(current ? "current" : "not current");
      }),
    );
}
