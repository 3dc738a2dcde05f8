// What the commands that need no session share.
import type { Command } from "commander";
import type { Admin } from "../../clients/typescript/src/index.js";
import { credentials, withConnectionFlags, type ConnectionFlags } from "./connection.js";
import { EXIT, explain } from "./exit.js";
import { flag } from "./options.js";

export interface QueryFlags extends ConnectionFlags {
  readonly json?: boolean;
}

export function withQueryFlags(command: Command): Command {
  return withConnectionFlags(command.addOption(flag("--json", "print JSON, with fences as strings")));
}

export async function query(flags: QueryFlags, work: (admin: Admin) => Promise<void>): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants.
    process.exit(error.code === "EPIPE" ? (process.exitCode ?? 0) : explain(error));
  });
  const { Admin } = await import("../../clients/typescript/src/admin.js");
  await using admin = new Admin(flags.server, credentials(flags));
  await work(admin);
}

/** Sets the exit code of a command that answers yes or no. */
export function answer(isYes: boolean): void {
  process.exitCode = isYes ? 0 : EXIT.no;
}
