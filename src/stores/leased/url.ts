import { readFileSync } from "node:fs";
import { messageOf } from "./link.js";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface StoreUrl {
  /** In lower case. */
  readonly scheme: string;
  readonly user: string | undefined;
  readonly password: string | undefined;
  readonly addresses: readonly [Address, ...Address[]];
  readonly path: readonly string[];
  readonly settings: ReadonlyMap<string, string>;
}

export interface UrlShape {
  /** Each scheme, with its usual port. */
  readonly ports: Readonly<Record<string, number>>;
  readonly settings: readonly string[];
  readonly example: string;
}

const URL_PARTS = /^([a-z+]+):\/\/(?:([^/?#:]*)(?::([^/?#]*))?@)?([^/?#@]*)(\/[^?#@]*)?(?:\?([^#@]*))?$/i;
const ADDRESS = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::(\d{1,5}))?$/i;

/** Unlike `URL`, it takes a list of hosts. No error repeats any of the text, which may be a misplaced password. */
export function parseStoreUrl(text: string, shape: UrlShape): StoreUrl {
  const parts = URL_PARTS.exec(text.trim());
  if (!parts)
    throw badUrl(`it should look like ${shape.example}, with any / ? # @ in a password or setting percent-encoded`);
  const [, written = "", user, password, hosts = "", path = "", query = ""] = parts;
  const scheme = written.toLowerCase();
  if (!Object.hasOwn(shape.ports, scheme))
    throw badUrl(`its scheme should be one of ${Object.keys(shape.ports).join(", ")}`);

  const [first, ...others] = hosts
    .split(",")
    .flatMap((host) => (host.trim() ? parseAddress(host, shape.ports[scheme]!) : []));
  if (!first) throw badUrl(`it names no host; it should look like ${shape.example}`);

  const settings = new Map<string, string>();
  for (const setting of query.split("&").filter(Boolean)) {
    const [name = "", ...value] = setting.split("=");
    const key = name.trim().toLowerCase();
    if (!shape.settings.includes(key))
      throw badUrl(`it has an unknown setting; the known ones are ${shape.settings.join(", ")}`);
    if (settings.has(key) || value.length === 0) throw badUrl(`it should give ${key}=VALUE exactly once`);
    settings.set(key, decode(value.join("=")));
  }
  return {
    scheme,
    user: user ? decode(user) : undefined,
    password: password ? decode(password) : undefined,
    addresses: [first, ...others],
    path: path.split("/").filter(Boolean).map(decode),
    settings,
  };
}

export function badUrl(why: string): Error {
  return new Error(`the store URL is not valid: ${why}`);
}

export function readSwitch({ settings }: StoreUrl, key: string): boolean | undefined {
  const value = settings.get(key)?.toLowerCase();
  if (value === undefined) return undefined;
  if (!/^(true|false|1|0)$/.test(value)) throw badUrl(`${key} should be true or false`);
  return value === "true" || value === "1";
}

export function showAddress({ host, port }: Address): string {
  return host.includes(":") ? `[${host}]:${port}` : `${host}:${port}`;
}

export const TLS_SETTINGS = ["ca", "cert", "key"] as const;

/** The paths of PEM files. */
export type TlsFiles = Partial<Record<(typeof TLS_SETTINGS)[number], string>>;

export function tlsFiles({ settings }: StoreUrl): TlsFiles {
  if (settings.has("cert") !== settings.has("key")) throw badUrl("cert and key go together");
  return Object.fromEntries(TLS_SETTINGS.filter((key) => settings.has(key)).map((key) => [key, settings.get(key)]));
}

/** Called for each connection, so that renewed certificates are picked up. */
export function readTlsFiles(files: TlsFiles): TlsFiles {
  const read = ([key, path]: [string, string]): [string, string] => {
    try {
      return [key, readFileSync(path, "utf8")];
    } catch (error) {
      throw new Error(`can't read the ${key} file: ${messageOf(error)}`, { cause: error });
    }
  };
  return Object.fromEntries(Object.entries(files).map(read));
}

function parseAddress(text: string, usualPort: number): Address {
  const [, ipv6, name, digits] = ADDRESS.exec(text.trim()) ?? [];
  const host = ipv6 ?? name;
  const port = digits === undefined ? usualPort : Number(digits);
  if (!host || port < 1 || port > 65_535)
    throw badUrl("a host should be NAME, NAME:PORT or [IPV6]:PORT, with a port of 1 to 65535");
  return { host: host.toLowerCase(), port };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw badUrl("it has a % that starts no escape; write it as %25");
  }
}
