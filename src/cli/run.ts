import { isatty } from "node:tty";
import { Command } from "commander";
import { LockError } from "../../clients/typescript/src/protocol/errors.js";
import { credentials, withConnectionFlags, type ConnectionFlags } from "./connection.js";
import { EXIT, explain, Failure, say } from "./exit.js";
import { Claimant, type Wish } from "./job/claimant.js";
import { givenDescriptors } from "./job/descriptors.js";
import { Job, type Ending } from "./job/job.js";
import { endAs, Signals } from "./job/signals.js";
import { count, durationBetween, exitCode, flag } from "./options.js";

interface RunFlags extends ConnectionFlags {
  readonly wait?: number;
  readonly noWait?: boolean;
  readonly busyExit: number;
  readonly shared?: boolean;
  readonly limit?: number;
  readonly permits?: number;
  readonly ttl: number;
  readonly maxHold?: number;
  readonly minHold?: number;
  readonly killAfter: number;
  readonly owner?: string;
  readonly value?: string;
  readonly connectTimeout: number;
}

const AFTERWORD = `
The command gets the lock's fence in TENURE_FENCE. If the lock is lost, the command and all that it
started get TERM and then KILL before the lease ends.

Exits as the command did, or with 75 busy, 76 lost, 69 unreachable, 77 not allowed, 64 bad usage,
126 not executable, 127 not found.

Examples:
  tenure run db/migrate --wait 10m -- ./migrate.sh
  tenure run nightly --no-wait --min-hold 5m --busy-exit 0 -- ./report.sh
  tenure run encoders --limit 4 -- ffmpeg -i in.mov out.mp4`;

export function runCommand(): Command {
  const duration = (name: string, description: string, least: string, most = "24d"): ReturnType<typeof flag> =>
    flag(`${name} <duration>`, description).argParser(durationBetween(least, most));
  // A switch of its own, where commander would make it the negation of --wait.
  const noWait = Object.assign(flag("--no-wait", "give up at once if the lock is busy"), { negate: false });
  const command = new Command("run")
    .summary("run a command while holding a lock")
    .description("Wait for a lock, run a command, and release the lock when the command has ended.")
    .usage("<name...> [options] -- <command> [args...]")
    .argument("[name...]", "the lock; several are taken all together or not at all")
    .addOption(duration("--wait", "give up after this long; no limit by default", "0"))
    .addOption(noWait)
    .addOption(flag("--busy-exit <code>", "exit code on giving up; 0 is quiet").argParser(exitCode).default(EXIT.busy))
    .addOption(flag("--shared", "hold together with other --shared runs"))
    .addOption(flag("--limit <n>", "make the name a semaphore of this size").argParser(count))
    .addOption(flag("--permits <n>", "how much of --limit to take; 1 by default").argParser(count))
    .addOption(duration("--ttl", "how long the lock outlasts silence", "500ms", "5m").default(10_000, "10s"))
    .addOption(duration("--max-hold", "stop the command after this long", "1ms"))
    .addOption(duration("--min-hold", "keep the name taken this long, however soon the command ends", "0", "7d"))
    .addOption(duration("--kill-after", "the most time between TERM and KILL", "0").default(5000, "5s"))
    .addOption(flag("--owner <text>", "who is asking; user@host:pid by default"))
    .addOption(flag("--value <text>", "shown to those who watch or inspect the lock"))
    .addOption(duration("--connect-timeout", "how long to look for a coordinator", "1ms").default(5000, "5s"))
    .addHelpText("after", AFTERWORD);
  return withConnectionFlags(command).action(async (words: string[], flags: RunFlags) => {
    if (process.platform === "win32") throw new Failure(EXIT.usage, "run needs POSIX signals; on Windows, use WSL");
    // Commander drops the "--", and gives the words on both sides of it as one list.
    const dashes = process.argv.indexOf("--");
    const argv = dashes < 0 ? [] : process.argv.slice(dashes + 1);
    const names = words.slice(0, words.length - argv.length);
    if (argv.length === 0 || names.length === 0) {
      throw new Failure(EXIT.usage, "give a lock name, then --, then the command: tenure run NAME -- COMMAND");
    }
    endAs(await run(toWish(names, flags, command), argv, flags));
  });
}

function toWish(names: string[], flags: RunFlags, command: Command): Wish {
  const waiting = either(command, "wait", "noWait", "give --wait or --no-wait, not both");
  const sharing = either(command, "shared", "limit", "give --shared or --limit, not both");
  if (flags.permits && sharing !== "limit") throw new Failure(EXIT.usage, "--permits needs --limit");
  return {
    names,
    servers: flags.server,
    session: { ...credentials(flags), ttlMs: flags.ttl, owner: flags.owner, connectTimeoutMs: flags.connectTimeout },
    claim: {
      waitMs: waiting === "noWait" ? 0 : flags.wait,
      shared: sharing === "shared",
      limit: sharing === "limit" ? flags.limit : undefined,
      permits: flags.permits,
      maxHoldMs: flags.maxHold,
      minHoldMs: flags.minHold,
      value: flags.value,
    },
  };
}

/** Which of two rival options applies. One on the command line beats one in the environment. */
function either<Key extends keyof RunFlags>(command: Command, a: Key, b: Key, complaint: string): Key | undefined {
  for (const source of ["cli", "env"]) {
    const [given, rival] = [a, b].filter((key) => command.getOptionValueSource(key) === source);
    if (rival)
      throw new Failure(EXIT.usage, source === "cli" ? complaint : `${complaint} (see the TENURE_* variables)`);
    if (given) return given;
  }
  return undefined;
}

async function run(wish: Wish, argv: string[], flags: RunFlags): Promise<Ending> {
  // First, so that the helper processes start while the client loads.
  const descriptors = givenDescriptors();
  const signals = new Signals();
  const job = new Job({ argv, descriptors, graceMs: flags.killAfter }, signals);
  const claimant = new Claimant(wish);
  try {
    const grant = await Promise.race([claimant.acquire(), signals.next()]);
    return typeof grant === "string" ? grant : await job.run(grant);
  } catch (error) {
    if (!(error instanceof LockError && error.reason === "BUSY")) return explain(error);
    if (flags.busyExit !== 0 || isatty(2)) say(error.message);
    return flags.busyExit;
  } finally {
    // A resumable session keeps its place until told, or until its lease ends.
    await Promise.race([claimant.close(), signals.next()]);
  }
}
