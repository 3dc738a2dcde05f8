import { randomBytes } from "node:crypto";
import { promisify } from "node:util";
import zookeeper, { type Client } from "node-zookeeper-client";
import type { Backend } from "./backend.js";
import { freePort } from "./ports.js";
import { ZooKeeperServer, type ZooKeeperOptions } from "./zookeeper-server.js";

export { zooKeeperClasspath, type ZooKeeperOptions } from "./zookeeper-server.js";

/** The store's own nodes, which outlive every lock. Their children don't. */
const PERMANENT = /\/@tenure(\/[^/]+)?$/;

export interface ZooKeeperBackend extends Backend {
  readonly server: ZooKeeperServer;
}

export async function startZooKeeper(options: ZooKeeperOptions = {}): Promise<ZooKeeperBackend> {
  const server = new ZooKeeperServer(await freePort(), options);
  await server.start();
  return {
    server,
    port: server.port,
    ...storesOn([server.port]),
    kill: () => server.kill(),
    start: () => server.start(),
    signal: (signal) => server.signal(signal),
    stop: () => server.kill(),
  };
}

/** The part of a Backend that is the same for one server and for an ensemble. It dials `ports`, past any proxy. */
export function storesOn(ports: number[]): Pick<Backend, "freshUrl" | "leftovers" | "deleteByHand"> {
  const hosts = ports.map((port) => `127.0.0.1:${port}`).join(",");
  return {
    freshUrl: async () => `zookeeper://${hosts}/t${randomBytes(6).toString("hex")}`,
    leftovers: (url) =>
      byHand(hosts, async (client) => (await descendants(client, rootOf(url))).filter((path) => !PERMANENT.test(path))),
    deleteByHand: (_url, path) => byHand(hosts, (client) => promisify<string, void>(client.remove).call(client, path)),
  };
}

export function rootOf(url: string): string {
  return url.match(/\/\/[^/]*(\/[^?]*)/)![1]!;
}

/** Runs `work` on a session of the plain client library, which shares no code with the store. */
export async function byHand<T>(hosts: string, work: (client: Client) => Promise<T>): Promise<T> {
  const client = zookeeper.createClient(hosts, { sessionTimeout: 10_000 });
  await new Promise<void>((resolve) => client.once("connected", resolve).connect());
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

export async function descendants(client: Client, path: string): Promise<string[]> {
  const children = await new Promise<string[]>((resolve, reject) => {
    client.getChildren(path, (error, found) => {
      if (error && (error as zookeeper.Exception).code !== zookeeper.Exception.NO_NODE) reject(error);
      else resolve((found ?? []).map((child) => `${path}/${child}`));
    });
  });
  return [...children, ...(await Promise.all(children.map((child) => descendants(client, child)))).flat()];
}
