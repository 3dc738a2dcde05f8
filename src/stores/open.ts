import type { Store, StoreOptions } from "./store.js";

const FORMS = "zookeeper://h1:2181,h2:2181/root, redis://host:6379, mysql://user:password@host:3306/db or embedded";

/** Only the store in use has its client library loaded. */
export async function openStore(url: string, dataDir: string, options: StoreOptions): Promise<Store> {
  const clean = url.trim();
  const scheme = /^[a-z+]+(?=:|$)/.exec(clean.toLowerCase())?.[0] ?? "";
  if (/^embedded(:\/*)?$/i.test(clean))
    return (await import("./embedded/index.js")).openEmbeddedStore(dataDir, options);
  if (scheme.startsWith("redis")) return (await import("./redis/index.js")).openRedisStore(clean, options);
  if (scheme === "mysql" || scheme === "mariadb")
    return (await import("./mysql/index.js")).openMysqlStore(clean, options);
  if (scheme === "zookeeper") return (await import("./zookeeper/index.js")).openZooKeeperStore(clean, options);
  // The URL isn't quoted: it may hold a password.
  throw new Error(`--store is not the URL of a store; use ${FORMS}`);
}
