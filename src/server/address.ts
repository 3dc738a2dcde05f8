import { lookup } from "node:dns/promises";
import { BlockList, isIPv6 } from "node:net";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export interface ListenAddress {
  /** An IP address, so that what was checked is what gets bound. */
  readonly host: string;
  readonly port: number;
  readonly isLoopback: boolean;
}

/** Takes `host:port`, `:port` (every interface) or a port alone (loopback). */
export async function resolveListen(flag: string, text: string): Promise<ListenAddress> {
  const match = /^(?:(?:\[(.+)\]|([^:]*)):)?(\d+)$/.exec(text.trim());
  const port = Number(match?.[3]);
  if (!match || port > 65535)
    throw new Error(`${flag} takes host:port, such as 127.0.0.1:7420, not ${JSON.stringify(text)}`);
  const name = (match[1] ?? match[2] ?? "127.0.0.1") || "0.0.0.0";
  const { address, family } = await lookup(name, { order: "ipv4first" }).catch(() => {
    throw new Error(`${flag}: can't resolve ${JSON.stringify(name)}`);
  });
  return { host: address, port, isLoopback: LOOPBACK.check(address, family === 6 ? "ipv6" : "ipv4") };
}

export function formatAddress(host: string, port: number): string {
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}
