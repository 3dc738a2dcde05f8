import {
  badUrl,
  parseStoreUrl,
  readSwitch,
  TLS_SETTINGS,
  tlsFiles,
  type Address,
  type TlsFiles,
} from "../leased/url.js";

export interface Access {
  readonly username: string | undefined;
  readonly password: string | undefined;
  readonly tls: TlsFiles | undefined;
}

export interface RedisTarget {
  /** The server, or else the sentinels. */
  readonly addresses: readonly [Address, ...Address[]];
  readonly access: Access;
  readonly sentinel: { readonly primary: string; readonly access: Access } | undefined;
  readonly database: number;
  readonly prefix: string;
  readonly id: string | undefined;
}

const SHAPE = {
  ports: { redis: 6379, rediss: 6379, "redis+sentinel": 26379, "rediss+sentinel": 26379 },
  settings: ["prefix", "id", ...TLS_SETTINGS, "sentinel-auth", "sentinel-user", "sentinel-password"],
  example: "redis://user:password@host:6379/0",
};

export function parseRedisUrl(text: string, password?: string): RedisTarget {
  const url = parseStoreUrl(text, SHAPE);
  const { scheme, addresses, settings } = url;
  const files = tlsFiles(url);
  const tls = scheme.startsWith("rediss") ? files : undefined;
  if (!tls && Object.keys(files).length > 0)
    throw badUrl("ca, cert and key need TLS, so its scheme should start with rediss");
  // redis-cli takes a lone word before the @ for a password, and most libraries take it for a user.
  if (url.user && !(password ?? url.password))
    throw badUrl("it has a user but no password; a password alone is :PASSWORD@");
  const access = { username: url.user, password: password ?? url.password, tls };

  const path = [...url.path];
  let sentinel;
  if (scheme.endsWith("+sentinel")) {
    const primary = path.shift();
    if (!primary)
      throw badUrl("it should name the primary, as in redis+sentinel://h1:26379,h2:26379,h3:26379/mymaster");
    const own = { username: settings.get("sentinel-user"), password: settings.get("sentinel-password"), tls };
    sentinel = { primary, access: readSwitch(url, "sentinel-auth") ? access : own };
  } else if (addresses.length > 1 || [...settings.keys()].some((key) => key.startsWith("sentinel-"))) {
    throw badUrl("several hosts and sentinel settings need redis+sentinel://; Redis Cluster is not supported");
  }
  if (path.length > 1 || !/^\d{1,9}$/.test(path[0] ?? "0")) throw badUrl("its database should be a number, such as /0");

  const id = settings.get("id");
  if (id !== undefined && !/^[\w.-]{1,64}$/.test(id)) throw badUrl("id should be 1 to 64 letters, digits and . _ -");
  return {
    addresses,
    access,
    sentinel,
    database: Number(path[0] ?? 0),
    prefix: settings.get("prefix") ?? "tenure:",
    id,
  };
}
