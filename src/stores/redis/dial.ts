import { isIP } from "node:net";
import { Redis } from "ioredis";
import { readTlsFiles, type Address } from "../leased/url.js";
import type { Access } from "./url.js";

/** One connection, which never reconnects, queues or resends: a batch that is sent twice would be applied twice. */
export async function dialRedis(life: AbortController, { host, port }: Address, access: Access): Promise<Redis> {
  life.signal.throwIfAborted();
  const client = new Redis({
    host,
    port,
    username: access.username,
    password: access.password,
    tls: access.tls && { ...readTlsFiles(access.tls), servername: isIP(host) ? undefined : host },
    protocol: 2,
    lazyConnect: true,
    retryStrategy: null,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    enableReadyCheck: false,
    disableClientInfo: true,
    maintNotifications: "disabled",
    disconnectTimeout: 0,
  });
  client.on("error", (error) => life.abort(error));
  client.on("end", () => life.abort(new Error("the connection was closed")));
  life.signal.addEventListener("abort", () => client.status !== "end" && client.disconnect());
  await client.connect();
  return client;
}

/** The fields of INFO, once they show a server that is fit to keep locks. */
export async function inspectServer(client: Redis): Promise<ReadonlyMap<string, string>> {
  const lines = (await client.info()).matchAll(/^(\w+):(.*)$/gm);
  const info = new Map(Array.from(lines, ([, key, value]) => [key!, value!]));
  if (info.has("sentinel_masters")) throw new Error("it is a sentinel; use redis+sentinel://HOST:PORT/PRIMARY");
  if (info.get("cluster_enabled") === "1") {
    throw new Error(
      "Redis Cluster is not supported, as a batch spans keys; use one primary, with Sentinel if you like",
    );
  }
  const version = info.get("redis_version") ?? "0";
  if (version.localeCompare("6.2", "en", { numeric: true }) < 0)
    throw new Error(`it is version ${version}; 6.2 is the least`);
  if (info.get("role") !== "master") throw new Error("it is a replica; use its primary");
  const policy = info.get("maxmemory_policy");
  if (policy !== "noeviction")
    throw new Error(`its maxmemory-policy, ${policy}, can drop a held lock; set it to noeviction`);
  if (!info.get("run_id")) throw new Error("its INFO has no run_id, so a restart would go unnoticed");
  return info;
}

/** Redis's flat list of keys and values. */
export function pairs(flat: readonly string[]): Map<string, string> {
  return new Map(flat.flatMap((key, index) => (index % 2 === 0 ? [[key, flat[index + 1]!] as const] : [])));
}
