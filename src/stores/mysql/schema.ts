import { checkLayout, LAYOUT } from "../leased/driver.js";
import type { MysqlConnection } from "./connection.js";

const TABLES = [
  `tenure_entries (
    name VARBINARY(512) NOT NULL,
    place BIGINT NOT NULL,
    id VARBINARY(64) NOT NULL,
    anchor VARBINARY(16) NOT NULL,
    fence BIGINT NOT NULL,
    data MEDIUMBLOB NOT NULL,
    note BLOB,
    PRIMARY KEY (name, place, id),
    KEY by_anchor (anchor)
  )`,
  `tenure_anchors (
    id VARBINARY(16) NOT NULL PRIMARY KEY,
    timeout_ms BIGINT NOT NULL,
    beats BIGINT NOT NULL DEFAULT 0,
    batch BIGINT NOT NULL DEFAULT 0
  )`,
  `tenure_store (
    one TINYINT NOT NULL PRIMARY KEY,
    layout INT NOT NULL,
    marker VARBINARY(1024) NOT NULL DEFAULT '',
    gate VARBINARY(128) NOT NULL DEFAULT '',
    counter BIGINT NOT NULL DEFAULT 0,
    base BIGINT NOT NULL DEFAULT 0,
    entries BIGINT NOT NULL DEFAULT 0,
    disturbances BIGINT NOT NULL DEFAULT 0
  )`,
];

/**
 * Makes what is missing. Each step may run any number of times, by several coordinators at once. With everything in
 * place it changes nothing, and so needs no right to create tables.
 */
export async function prepareTables(connection: MysqlConnection): Promise<void> {
  const select = (sql: string): ReturnType<MysqlConnection["attempt"]> => connection.attempt(sql, "ER_NO_SUCH_TABLE");
  const layout = (await select("SELECT layout FROM tenure_store"))?.[0]?.[0];
  if (layout !== undefined) {
    checkLayout(layout);
    if (await select("SELECT 1 FROM tenure_anchors, tenure_entries LIMIT 0")) return;
  }
  await connection.run([
    ...TABLES.map((table) => `CREATE TABLE IF NOT EXISTS ${table} ENGINE=InnoDB ROW_FORMAT=DYNAMIC`),
    `INSERT IGNORE INTO tenure_store (one, layout) VALUES (1, ${LAYOUT})`,
  ]);
}
