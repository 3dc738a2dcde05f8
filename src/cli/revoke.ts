import { Command } from "commander";
import { say } from "./exit.js";
import { flag, grantedFence } from "./options.js";
import { holder, printJson, printLine } from "./output.js";
import { answer, query, withQueryFlags, type QueryFlags } from "./query.js";

interface RevokeFlags extends QueryFlags {
  readonly fence?: bigint;
  readonly force?: boolean;
  readonly why?: string;
  readonly owner?: string;
}

export function revokeCommand(): Command {
  const command = new Command("revoke")
    .summary("take a lock from its holders")
    .description(
      "Tell the holders of a name to stop. The lock is freed when they let go or their lease ends. " +
        "Exits 1 if no holder matched.",
    )
    .argument("<name>", "the lock")
    // TENURE_FENCE is what `run` gives its job, and has nothing to do with the lock named here.
    .addOption(flag("--fence <n>", "only the holder with this fence", "TENURE_REVOKE_FENCE").argParser(grantedFence))
    .addOption(flag("--force", "free the lock at once, while its holder may still be at work"))
    .addOption(flag("--why <text>", "the reason, for the log and the holder"))
    .addOption(flag("--owner <text>", "who is revoking; user@host:pid by default"));
  return withQueryFlags(command).action((name: string, flags: RevokeFlags) =>
    query(flags, async (admin) => {
      const { fence, force = false, why, owner: who } = flags;
      const revoked = await admin.revoke(name, { fence, force, why, who });
      answer(revoked.length > 0);
      if (flags.json) return printJson({ name, force, revoked });
      const lock = JSON.stringify(name);
      if (revoked.length === 0) say(`${lock} has no holder${fence ? ` with fence ${fence}` : ""}; nothing was revoked`);
      for (const entry of revoked) {
        const next = entry.lingering ? "its min-hold runs on unless you use --force" : "it is freed when they let go";
        printLine(`Revoked ${lock} from ${holder(entry)}${force ? " by force" : `; ${next}`}.`);
      }
    }),
  );
}
