import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { dirname, join } from "node:path";
import { CACHE, ROOT } from "../support/scratch.js";
import { zooKeeperClasspath } from "../support/zookeeper.js";
import { BUILT, DRIVERS } from "./driver.js";
import { ETCD } from "./etcd.js";
import type { Timing } from "./trial.js";
import type { Rounds } from "./verdict.js";

export const LAST_RUN = join(BUILT, "last-run.json");
export const RECORDED = join(ROOT, "test/bench/results.json");

export interface Setup {
  hardware: string;
  versions: string;
  timing: Timing;
  profiled: boolean;
}

export interface Result {
  setup: Setup;
  /** For a row at a fixed arrival rate. */
  rate?: number;
  rounds: Rounds;
}

/** By row id. */
export type Results = Record<string, Result>;

export function readResults(file: string): Results {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

/** One row a line, so that measuring a row again changes one line. */
export function writeResults(file: string, results: Results): void {
  const short = (_key: string, value: unknown) => (typeof value === "number" ? Number(value.toPrecision(6)) : value);
  const lines = Object.entries(results).map(([id, result]) => `"${id}": ${JSON.stringify(result, short)}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
}

export function hardware(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${memory}, ${type()} ${machine()}`;
}

/** Asked of the programs and jars themselves. */
export async function versions(): Promise<string> {
  const output = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: "pipe" }).toString();
  const jar = (dir: string, name: string) => readdirSync(dir).find((file) => file.match(`^${name}-\\d`))!;
  const [serverJars, driverJars] = [dirname(await zooKeeperClasspath()), join(BUILT, "java/jars")];
  const [python] = DRIVERS.python;
  const sources = {
    ZooKeeper: () => jar(serverJars, "zookeeper"),
    Curator: () => jar(driverJars, "curator-recipes"),
    etcd: () => output(ETCD, "--version"),
    kazoo: () => output(python, "-c", "import kazoo.version as v; print(v.__version__)"),
    Redis: () => output(process.env.REDIS_SERVER ?? join(CACHE, "bin/redis-server"), "--version"),
    Redisson: () => jar(driverJars, "redisson"),
    "redis-semaphore": () =>
      JSON.parse(readFileSync(join(ROOT, "node_modules/redis-semaphore/package.json"), "utf8")).version,
    [process.env.MYSQLD ? "MySQL" : "MariaDB"]: () =>
      output(process.env.MYSQLD ?? join(CACHE, "bin/mariadbd"), "--version").split(" Ver ")[1],
    Node: () => process.version,
    Java: () => output("java", "--version"),
    Go: () => output("go", "version"),
    Python: () => output(python, "--version"),
  };
  const found = Object.entries(sources).flatMap(([name, source]) => {
    try {
      return `${name} ${source().match(/\d+(\.\d+)+/)[0]}`;
    } catch {
      // It isn't installed, and the rows that need it say so.
      return [];
    }
  });
  return found.join(", ");
}
