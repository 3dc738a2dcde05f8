import { join } from "node:path";
import { Redis } from "ioredis";
import { systemClock } from "../../clients/typescript/src/protocol/clock.js";
import { openRedisStore } from "../../src/stores/redis/index.js";
import type { Backend } from "./backend.js";
import { Child } from "./child.js";
import { freePort } from "./ports.js";
import { CACHE, scratchDir } from "./scratch.js";
import { eventually } from "./waiting.js";

/** `make servers` puts a link here. Set REDIS_SERVER to try another build, such as Valkey. */
export const REDIS_SERVER = process.env.REDIS_SERVER ?? join(CACHE, "bin/redis-server");

const DURABILITY = {
  none: ["--appendonly", "no"],
  written: ["--appendonly", "yes", "--appendfsync", "no"],
  synced: ["--appendonly", "yes", "--appendfsync", "always"],
};

export interface RedisOptions {
  /** `written` (the default) outlives a kill, `synced` waits for the disk, and with `none` a restart is empty. */
  durability?: keyof typeof DURABILITY;
  args?: string[];
  env?: NodeJS.ProcessEnv;
}

export interface RedisBackend extends Backend {
  readonly dir: string;
  /** Runs one command, in the database of a store URL or else in database 0. */
  call(command: (string | number)[], url?: string): Promise<unknown>;
}

/** Spares a test the anchor timeout that the first coordinator on an empty Redis has to wait. */
export async function settle(url: string) {
  const log = { debug() {}, info() {}, warn() {}, error() {} };
  const store = await openRedisStore(url, { clock: systemClock, log, anchorTimeoutMs: 1, fenceFloor: 0n });
  await eventually(
    () =>
      store.sync().then(
        () => true,
        () => false,
      ),
    "the store to settle",
  ).finally(() => store.close());
  return url;
}

export async function startRedis({ durability = "written", args = [], env }: RedisOptions = {}): Promise<RedisBackend> {
  const port = await freePort();
  const dir = scratchDir("redis");
  const settings = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", dir, "--save", "", "--databases", "1024"];
  let server: Child;
  let databases = 0;

  async function start() {
    server = new Child(REDIS_SERVER, [...settings, ...DURABILITY[durability], ...args], { env });
    await server.prints(/Ready to accept connections/i).catch((error) => kill().then(() => Promise.reject(error)));
  }

  async function call([command, ...rest]: (string | number)[], url?: string) {
    const db = url ? Number(new URL(url).pathname.slice(1)) : 0;
    const client = new Redis({ host: "127.0.0.1", port, db, protocol: 2, retryStrategy: null }).on("error", () => {});
    return client.call(String(command), rest).finally(() => client.disconnect());
  }

  async function freshUrl() {
    return settle(`redis://127.0.0.1:${port}/${++databases}`);
  }

  async function leftovers(url: string) {
    const keys = (await call(["KEYS", "*"], url)) as string[];
    const left = keys.filter((key) => !/^tenure-store\{.*\}:(marker|anchors)$/.test(key));
    const members = async (key: string) => (await call(["ZRANGE", key, 0, -1], url)) as string[];
    return (await Promise.all(left.map((key) => (key.endsWith("}:queues") ? members(key) : key)))).flat();
  }

  async function deleteByHand(url: string, path: string) {
    const [, key, member] = path.match(/^(\S+) "(.*)"$/)!;
    if ((await call(["ZREM", key, member], url)) !== 1) throw new Error(`nothing is at ${path}`);
  }

  const kill = async () => void (await server.stop());
  await start();
  return {
    port,
    dir,
    call,
    freshUrl,
    leftovers,
    deleteByHand,
    start,
    kill,
    stop: kill,
    signal: (s) => server.signal(s),
  };
}
