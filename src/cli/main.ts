#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, type CommanderError } from "commander";
import { EXIT, explain } from "./exit.js";

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve.js")).serveCommand()],
  ["run", async () => (await import("./run.js")).runCommand()],
  ["ls", async () => (await import("./ls.js")).lsCommand()],
  ["inspect", async () => (await import("./inspect.js")).inspectCommand()],
  ["watch", async () => (await import("./watch.js")).watchCommand()],
  ["revoke", async () => (await import("./revoke.js")).revokeCommand()],
  ["check", async () => (await import("./check.js")).checkCommand()],
  ["keygen", async () => (await import("./keygen.js")).keygenCommand()],
]);

const manifest = new URL("../../../package.json", import.meta.url);
const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version: string };

function leave(error: CommanderError): never {
  process.exit(error.exitCode === 0 ? 0 : EXIT.usage);
}

const program = new Command("tenure")
  .description("Fair, fenced distributed locks.")
  .version(version)
  .enablePositionalOptions()
  .exitOverride(leave)
  .showHelpAfterError("See tenure --help.")
  .addHelpText("after", "\nStart with `tenure serve`, and beside it `tenure run nightly -- ./report.sh`.");

// Only the command that was asked for is loaded, which keeps `run` quick to start.
const asked = COMMANDS.get(process.argv[2] ?? "");
for (const load of asked ? [asked] : COMMANDS.values()) {
  const command = await load();
  program.addCommand(command.exitOverride(leave).showHelpAfterError(`See tenure ${command.name()} --help.`));
}

try {
  await program.parseAsync();
} catch (error) {
  process.exit(explain(error));
}
