import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { BlockList, isIPv6, type AddressInfo, type Server } from "node:net";

/** Thousands of clients dial at once when a coordinator drains. */
const ACCEPT_BACKLOG = 4096;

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

/** Returns the address that was bound, which has a port even if 0 was asked for. */
export async function listenOn(server: Server, flag: string, { host, port }: ListenAddress): Promise<string> {
  await once(server.listen({ host, port, backlog: ACCEPT_BACKLOG }), "listening").catch((cause: Error) => {
    const detail = /^listen \w+: (.+) \S+$/.exec(cause.message)?.[1] ?? cause.message;
    throw new Error(`can't listen on ${formatAddress(host, port)}: ${detail}; choose another with ${flag}`, { cause });
  });
  return formatAddress(host, (server.address() as AddressInfo).port);
}
