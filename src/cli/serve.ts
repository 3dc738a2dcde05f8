import { homedir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { DEFAULT_LIMITS } from "../core/limits.js";
import { count, durationMs, fence, flag } from "./options.js";

export interface ServeFlags {
  readonly listen: string;
  readonly store?: string;
  readonly dataDir: string;
  readonly insecure?: boolean;
  readonly anchorTimeout: number;
  readonly drainTimeout: number;
  readonly fenceFloor?: bigint;
  readonly maxSessions: number;
  readonly maxSessionClaims: number;
  readonly maxKeyClaims: number;
  readonly maxWaiters: number;
  readonly maxBacklog: number;
  readonly logLevel: "error" | "warn" | "info" | "debug";
}

export function serveCommand(): Command {
  const dataDir = join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "tenure");
  const limit = (flags: string, description: string, value: number): ReturnType<typeof flag> =>
    flag(flags, description).argParser(count).default(value);
  return (
    new Command("serve")
      .description("run a coordinator")
      .addOption(flag("--listen <host:port>", "where to serve gRPC").default("127.0.0.1:7420"))
      .addOption(
        flag(
          "--store <url>",
          "zookeeper://h1:2181,h2:2181/root, redis://host, mysql://user:pw@host/db, or embedded (the default)",
        ),
      )
      .addOption(
        flag("--data-dir <dir>", "where the embedded store keeps its state file").default(
          dataDir,
          "~/.local/state/tenure",
        ),
      )
      .addOption(flag("--insecure", "allow an address other than loopback"))
      .addOption(
        flag(
          "--anchor-timeout <duration>",
          "how long this coordinator's entries outlive its silence; it caps every lease",
        )
          .argParser(durationMs)
          .default(15_000, "15s"),
      )
      .addOption(
        flag("--drain-timeout <duration>", "how long holders with nowhere to go may work on after SIGTERM")
          .argParser(durationMs)
          .default(15_000, "15s"),
      )
      .addOption(
        flag("--fence-floor <n>", "keep every fence above this, after a store was replaced or restored").argParser(
          fence,
        ),
      )
      .addOption(limit("--max-sessions <n>", "sessions", DEFAULT_LIMITS.sessions))
      .addOption(limit("--max-session-claims <n>", "claims of one session", DEFAULT_LIMITS.claimsPerSession))
      .addOption(limit("--max-key-claims <n>", "claims of one API key", DEFAULT_LIMITS.claimsPerAccount))
      .addOption(limit("--max-waiters <n>", "waiters on one name", DEFAULT_LIMITS.waiters))
      .addOption(limit("--max-backlog <n>", "operations waiting for the store", DEFAULT_LIMITS.backlog))
      .addOption(
        flag("--log-level <level>", "the least that is logged")
          .choices(["error", "warn", "info", "debug"])
          .default("info"),
      )
      // Loaded only here, so that the client commands start quickly.
      .action(async (flags: ServeFlags) => (await import("../server/process.js")).runCoordinator(flags))
  );
}
