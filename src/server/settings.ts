import type { ServeFlags } from "../cli/serve.js";
import { readSetting } from "./access/reloading.js";
import { resolveListen, type ListenAddress } from "./address.js";
import type { ServerLimits } from "./limits.js";

/** Resolves the address of a port, and refuses one that other hosts could reach unguarded. */
export async function guardedAddress(flags: ServeFlags, flag: string, text: string): Promise<ListenAddress> {
  const address = await resolveListen(flag, text);
  if (address.isLoopback) return address;
  const problem = `${flag} ${text.trim()} is open to other hosts, so it needs`;
  const missing = [
    flags.tlsCertFile === undefined && "TLS (--tls-cert-file and --tls-key-file)",
    (flags.keysFile ?? flags.clientCaFile) === undefined && "authentication (--keys-file or --client-ca-file)",
  ].filter(Boolean);
  if (missing.length > 0 && !flags.insecure) throw new Error(`${problem} ${missing.join(" and ")}, or --insecure`);
  if (flags.store === undefined) {
    const risk = "replicas on embedded stores would each grant the same lock";
    throw new Error(`${problem} an explicit --store: ${risk}; for a lone coordinator, pass --store embedded`);
  }
  return address;
}

export async function storePassword({ storePassword, storePasswordFile }: ServeFlags): Promise<string | undefined> {
  if (storePasswordFile === undefined) return storePassword;
  if (storePassword !== undefined) throw new Error("give --store-password or --store-password-file, not both");
  const text = new TextDecoder().decode(await readSetting("--store-password-file", storePasswordFile));
  // Spaces may be part of a password; the line ending that an editor adds isn't.
  const password = text.replace(/[\r\n]+$/, "");
  if (password === "") throw new Error("the file that --store-password-file names is empty");
  return password;
}

export function limitsOf(flags: ServeFlags): ServerLimits {
  return {
    connections: flags.maxConnections,
    sessions: flags.maxSessions,
    claimsPerSession: flags.maxSessionClaims,
    claimsPerAccount: flags.maxKeyClaims,
    waiters: flags.maxWaiters,
    backlog: flags.maxBacklog,
    watchers: flags.maxWatchers,
    queries: flags.maxQueries,
    unreadEvents: flags.maxUnreadEvents,
    unreadBytes: flags.maxUnreadBytes,
    openTimeoutMs: flags.openTimeout,
  };
}

/** The scheme of a store's URL, which is all of it that is safe to show. */
export function storeKind(url: string): string {
  return /[a-z]+/i.exec(url)?.[0].toLowerCase() ?? "";
}
