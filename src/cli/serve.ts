import { homedir } from "node:os";
import { join } from "node:path";
import { Command, type Option } from "commander";
import type { SecurityFiles } from "../server/access/security.js";
import { DEFAULT_SERVER_LIMITS as LIMITS } from "../server/limits.js";
import { count, durationBetween, fence, flag } from "./options.js";

export interface ServeFlags extends SecurityFiles {
  readonly listen: string;
  readonly http?: string;
  readonly httpHost?: string;
  readonly store?: string;
  readonly storePassword?: string;
  readonly storePasswordFile?: string;
  readonly dataDir: string;
  readonly insecure?: boolean;
  readonly anchorTimeout: number;
  readonly drainTimeout: number;
  readonly openTimeout: number;
  readonly fenceFloor?: bigint;
  readonly maxConnections: number;
  readonly maxSessions: number;
  readonly maxSessionClaims: number;
  readonly maxKeyClaims: number;
  readonly maxWaiters: number;
  readonly maxBacklog: number;
  readonly maxWatchers: number;
  readonly maxQueries: number;
  readonly maxUnreadEvents: number;
  readonly maxUnreadBytes: number;
  readonly logLevel: "error" | "warn" | "info" | "debug";
}

const STORES = "zookeeper://h1:2181,h2:2181/root, redis://host, mysql://user:pw@host/db, or embedded (the default)";

export function serveCommand(): Command {
  const command = new Command("serve").description("run a coordinator");
  const groups = {
    "Serving:": servingFlags(),
    "Store:": storeFlags(),
    "Security:": securityFlags(),
    "Limits:": limitFlags(),
  };
  for (const [heading, options] of Object.entries(groups))
    for (const option of options) command.addOption(option.helpGroup(heading));
  // Loaded only here, so that the client commands start quickly.
  return command.action(async (flags: ServeFlags) => (await import("../server/process.js")).runCoordinator(flags));
}

function servingFlags(): Option[] {
  return [
    flag("--listen <host:port>", "where to serve gRPC").default("127.0.0.1:7420"),
    flag("--http <host:port>", "where to serve the dashboard, /metrics, /livez and /readyz; off by default"),
    flag("--http-host <names>", "more host names by which the HTTP port may be reached, with commas"),
    duration("--drain-timeout", "how long holders with nowhere to go may work on after SIGTERM", "15s", "0", "1h"),
    flag("--log-level <level>", "the least that is logged").choices(["error", "warn", "info", "debug"]).default("info"),
  ];
}

function storeFlags(): Option[] {
  const dataDir = join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "tenure");
  const anchor = "how long this coordinator's entries outlive its silence; it caps every lease";
  return [
    flag("--store <url>", STORES),
    flag("--store-password <password>", "in place of one in the URL; use the variable, since ps shows flags"),
    flag("--store-password-file <file>", "the same, from a file"),
    flag("--data-dir <dir>", "where the embedded store keeps its state file").default(dataDir, "~/.local/state/tenure"),
    duration("--anchor-timeout", anchor, "15s", "500ms", "10m"),
    flag("--fence-floor <n>", "keep every fence above this, after a store was replaced or restored").argParser(fence),
  ];
}

function securityFlags(): Option[] {
  return [
    flag("--tls-cert-file <file>", "serve TLS with this PEM certificate and its chain"),
    flag("--tls-key-file <file>", "the certificate's PEM key"),
    flag("--client-ca-file <file>", "mutual TLS: take only clients whose certificates these authorities signed"),
    flag("--keys-file <file>", "the API keys and their rights; see `tenure keygen`"),
    flag("--insecure", "allow an address other than loopback without TLS and authentication"),
  ];
}

function limitFlags(): Option[] {
  const limit = (name: string, description: string, value: number): Option =>
    flag(`${name} <n>`, description).argParser(count).default(value);
  return [
    limit("--max-connections", "gRPC connections", LIMITS.connections),
    limit("--max-sessions", "sessions", LIMITS.sessions),
    limit("--max-session-claims", "claims of one session", LIMITS.claimsPerSession),
    limit("--max-key-claims", "claims of one API key", LIMITS.claimsPerAccount),
    limit("--max-waiters", "waiters on one name", LIMITS.waiters),
    limit("--max-backlog", "operations waiting for the store", LIMITS.backlog),
    limit("--max-watchers", "Watch streams", LIMITS.watchers),
    limit("--max-queries", "unanswered queries of one kind, from one API key or connection", LIMITS.queries),
    limit("--max-unread-events", "events that a session may leave unread", LIMITS.unreadEvents),
    limit("--max-unread-bytes", "bytes that a session may leave unread", LIMITS.unreadBytes),
    duration("--open-timeout", "how long a call may send no request", `${LIMITS.openTimeoutMs / 1000}s`, "100ms", "1h"),
  ];
}

function duration(name: string, description: string, fallback: string, least: string, most: string): Option {
  const parse = durationBetween(least, most);
  return flag(`${name} <duration>`, description).argParser(parse).default(parse(fallback), fallback);
}
