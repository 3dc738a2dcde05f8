import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createConnection } from "mysql2/promise";
import type { Backend } from "./backend.js";
import { Child } from "./child.js";
import { freePort } from "./ports.js";
import { CACHE, scratchDir } from "./scratch.js";

/** `make servers` puts a link here. Set MYSQLD to try another build, such as MySQL 8. */
const MYSQLD = process.env.MYSQLD ?? join(CACHE, "bin/mariadbd");
const USER = `--user=${userInfo().username}`;
const run = promisify(execFile);

export interface MysqlOptions {
  /** `written` (the default) outlives a kill; `synced` waits for the disk, as a server does unless told otherwise. */
  durability?: "written" | "synced";
  args?: string[];
  env?: NodeJS.ProcessEnv;
}

export interface MysqlBackend extends Backend {
  /** The data folder. */
  readonly dir: string;
  /** Runs SQL as root, in the database of a store URL if one is given. */
  query(sql: string, url?: string): Promise<Record<string, unknown>[]>;
}

/** Making a data folder takes seconds, so one is kept for each build of the server, and copied. */
async function template() {
  const { stdout: version } = await run(MYSQLD, ["--version"]);
  const mariadb = version.includes("MariaDB");
  const sizing = mariadb
    ? ["--innodb-log-file-size=32M"]
    : ["--innodb-redo-log-capacity=32M", "--mysqlx=OFF", "--skip-log-bin", "--performance-schema=OFF"];
  const dir = join(CACHE, `mysql-data-${createHash("sha256").update(version).digest("hex").slice(0, 12)}`);
  if (!existsSync(dir)) {
    const draft = mkdtempSync(`${dir}-`);
    const common = ["--no-defaults", USER, `--datadir=${draft}`, "--innodb-flush-log-at-trx-commit=2", ...sizing];
    if (mariadb)
      await run("mariadb-install-db", [...common, "--auth-root-authentication-method=normal", "--skip-test-db"]);
    else await run(MYSQLD, [...common, "--initialize-insecure"]);
    if (existsSync(dir)) rmSync(draft, { recursive: true });
    else renameSync(draft, dir);
  }
  return { dir, sizing };
}

export async function startMysql({ durability = "written", args = [], env }: MysqlOptions = {}): Promise<MysqlBackend> {
  const { dir: source, sizing } = await template();
  const port = await freePort();
  const dir = scratchDir("mysql");
  cpSync(source, dir, { recursive: true });
  const settings = [
    ...["--no-defaults", USER, `--datadir=${dir}`, `--socket=${dir}/socket`, `--tmpdir=${scratchDir("mysql-tmp")}`],
    ...["--bind-address=127.0.0.1", `--port=${port}`, "--max-connections=1000", ...sizing],
    `--innodb-flush-log-at-trx-commit=${durability === "synced" ? 1 : 2}`,
  ];
  let server: Child;
  let databases = 0;

  async function start() {
    server = new Child(MYSQLD, [...settings, ...args], { env });
    await server.prints(/: ready for connections/).catch((error) => kill().then(() => Promise.reject(error)));
  }

  async function query(sql: string, url?: string) {
    const database = url && new URL(url).pathname.slice(1);
    const client = await createConnection({
      socketPath: `${dir}/socket`,
      user: "root",
      database,
      multipleStatements: true,
    });
    const [rows] = await client.query(sql).finally(() => client.end());
    return rows as Record<string, unknown>[];
  }

  async function freshUrl() {
    const database = `store${++databases}`;
    await query(`CREATE DATABASE ${database}`);
    return `mysql://root@127.0.0.1:${port}/${database}`;
  }

  async function leftovers(url: string) {
    const rows = await query("SELECT name, place, id FROM tenure_entries", url);
    return rows.map(({ name, place, id }) => `${name} ${place} ${id}`);
  }

  async function deleteByHand(url: string, path: string) {
    const { affectedRows } = (await query(`DELETE FROM ${path}`, url)) as unknown as { affectedRows: number };
    if (affectedRows === 0) throw new Error(`nothing is at ${path}`);
  }

  const kill = async () => void (await server.stop());
  await start();
  return {
    port,
    dir,
    query,
    freshUrl,
    leftovers,
    deleteByHand,
    start,
    kill,
    stop: kill,
    signal: (s) => server.signal(s),
  };
}
