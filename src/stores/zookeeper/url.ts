import { badUrl, parseStoreUrl, readSwitch, type Address as Server, type UrlShape } from "../leased/url.js";

export type { Server };

const DEFAULT_ROOT = "/tenure";
const SHAPE: UrlShape = {
  ports: { zookeeper: 2181 },
  settings: ["keep-idle"],
  example: "zookeeper://user:password@h1:2181,h2:2181/root",
};

export interface Address {
  readonly servers: readonly Server[];
  /** Starts with `/`, and doesn't end with one. */
  readonly root: string;
  /** `user:password`, for digest authentication. */
  readonly digest: string | undefined;
  readonly keepIdle: boolean;
}

export function parseUrl(text: string, password?: string): Address {
  const url = parseStoreUrl(text, SHAPE);
  return {
    servers: url.addresses,
    root: rootOf(url.path),
    digest: digestOf(url.user, password || url.password),
    keepIdle: readSwitch(url, "keep-idle") ?? false,
  };
}

function rootOf(segments: readonly string[]): string {
  if (/,.*:\d/.test(segments.join("/"))) throw badUrl("the root goes once, after the last host");
  if (segments.some((segment) => /^\.\.?$|\/|[^ -~\u00a0-\ud7ff\uf900-\uffef]/.test(segment))) {
    throw badUrl('ZooKeeper allows no ".", "..", %2F, control character or emoji in the root');
  }
  if (segments[0] === "zookeeper") throw badUrl("ZooKeeper keeps /zookeeper for itself; choose another root");
  return segments.length > 0 ? `/${segments.join("/")}` : DEFAULT_ROOT;
}

function digestOf(user: string | undefined, password: string | undefined): string | undefined {
  if (!user && !password) return undefined;
  if (!user) throw badUrl("a password needs a user, as in zookeeper://user@host");
  if (!password) throw badUrl("it has a user but no password");
  return `${user}:${password}`;
}
