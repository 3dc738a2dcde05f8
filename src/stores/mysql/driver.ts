import { checkLayout, DEAD, gateShut, type Batch, type Driver } from "../leased/driver.js";
import type { EntryState, MarkerChange, Survey } from "../leased/driver.js";
import { Link } from "../leased/link.js";
import type { Detail, Entry, Located, Result, StoreOptions } from "../store.js";
import { MysqlConnection, type Answer, type Send } from "./connection.js";
import { prepareTables } from "./schema.js";
import { among, bytes, gateOpen, identity, located, underNames, type Row } from "./sql.js";
import { LOCK_COUNTER, Transaction, type Manner } from "./transaction.js";
import type { MysqlTarget } from "./url.js";

const REAPED_AT_ONCE = 2_000;

export class MysqlDriver implements Driver {
  readonly limits = {
    // The server works on one batch while clients answer the one before.
    batchOperations: 128,
    // In hex, a batch stays well under the smallest usual max_allowed_packet, 4 MiB.
    batchBytes: 1 << 18,
    batchesInFlight: 1,
    fullBatchesInFlight: 2,
    anchorBytes: 2 ** 40,
    anchors: 1,
  };
  readonly forgets = false;
  readonly poll = { minMs: 1, maxMs: 100 };
  /** Heartbeats and surveys, which must never wait behind the counter's lock or a long read. */
  private readonly keeper: Link<MysqlConnection>;
  private readonly writer: Link<MysqlConnection>;
  private readonly reader: Link<MysqlConnection>;
  /** Hoping takes a prepared statement, of which other applications may have used up the server's allowance. */
  private manner: Manner = "hopeful";

  constructor(target: MysqlTarget, { clock }: StoreOptions) {
    const dial = (life: AbortController): Promise<MysqlConnection> => MysqlConnection.dial(life, target);
    this.writer = new Link(clock, [target.password], dial);
    this.reader = new Link(clock, [target.password], dial);
    this.keeper = new Link(clock, [target.password], async (life) => {
      const connection = await dial(life);
      await prepareTables(connection);
      return connection;
    });
  }

  survey(): Promise<Survey> {
    // The server drops connections that stay idle.
    for (const link of [this.writer, this.reader]) run(link, "DO 0").catch(() => {});
    return this.keeper.use(async (connection) => {
      const [store, anchors] = await connection.run([
        "SELECT layout,marker,counter,@@read_only FROM tenure_store",
        // An anchor whose row was deleted by hand still has entries to clear away.
        `SELECT id,timeout_ms,beats FROM tenure_anchors UNION ALL
         SELECT anchor,0,${DEAD} FROM (SELECT anchor FROM tenure_entries GROUP BY anchor) used
         WHERE anchor<>'' AND anchor NOT IN (SELECT id FROM tenure_anchors)`,
      ]);
      if (!store!.rows[0]) throw new Error("the table tenure_store was emptied");
      const [layout, marker, counter, readOnly] = store!.rows[0];
      checkLayout(layout);
      if (!/^(0|OFF)$/.test(String(readOnly))) throw new Error("it has become read-only");
      return {
        server: connection.server,
        promotion: "",
        marker: String(marker),
        counter: Number(counter),
        anchors: anchors!.rows.map(([id, timeoutMs, beats]) => ({
          id: String(id),
          timeoutMs: Number(timeoutMs),
          beats: Number(beats),
        })),
      };
    });
  }

  async replaceMarker({ expected, marker, gate, base, restartAt }: MarkerChange): Promise<void> {
    const now = "CAST(UNIX_TIMESTAMP(NOW(6))*1000000 AS SIGNED)";
    const counter = restartAt === undefined ? "counter" : `GREATEST(counter,${restartAt},${now})`;
    const set = `marker=${bytes(marker)},gate=${bytes(gate)},base=${base},counter=${counter}`;
    await run(
      this.writer,
      "START TRANSACTION",
      `UPDATE tenure_store SET ${set} WHERE one=1 AND marker=${bytes(expected)}`,
      ...(restartAt === undefined
        ? []
        : ["SET @won=ROW_COUNT()", `UPDATE tenure_anchors SET beats=${DEAD} WHERE @won`]),
      "COMMIT",
    );
  }

  async createAnchor(epoch: string, anchor: string, timeoutMs: number): Promise<void> {
    const values = `SELECT ${bytes(anchor)},${Math.ceil(timeoutMs)} FROM tenure_store WHERE ${gateOpen(epoch)}`;
    const insert = `INSERT INTO tenure_anchors (id,timeout_ms) ${values}`;
    const answers = await run(this.writer, "START TRANSACTION", LOCK_COUNTER, insert, "COMMIT");
    if (answers[2]!.matched === 0) throw gateShut();
  }

  async beat(epoch: string, anchor: string): Promise<boolean> {
    const update = `UPDATE tenure_anchors SET beats=beats+1 WHERE id=${bytes(anchor)} AND beats<>${DEAD}`;
    return (await gated(this.keeper, epoch, update)).matched > 0;
  }

  async reap(_epoch: string, anchor: string, beats?: number): Promise<void> {
    const id = bytes(anchor);
    if (beats !== DEAD) {
      const unchanged = beats === undefined ? "" : `AND beats=${beats}`;
      const [condemned] = await run(this.writer, `UPDATE tenure_anchors SET beats=${DEAD} WHERE id=${id} ${unchanged}`);
      if (condemned!.matched === 0) return;
    }
    for (let deleted = REAPED_AT_ONCE; deleted === REAPED_AT_ONCE;) {
      const answers = await run(
        this.writer,
        "START TRANSACTION",
        LOCK_COUNTER,
        `DELETE FROM tenure_entries WHERE anchor=${id} LIMIT ${REAPED_AT_ONCE}`,
        "UPDATE tenure_store SET entries=entries-ROW_COUNT() WHERE one=1",
        "COMMIT",
      );
      deleted = answers[2]!.matched;
    }
    await run(this.writer, `DELETE FROM tenure_anchors WHERE id=${id}`);
  }

  commit(epoch: string, batch: Batch): Promise<Result[]> {
    const attempt = async (send: Send, transaction: Transaction): Promise<Result[]> => {
      const answers = await send(transaction.statements).catch((error: { code?: string }) => {
        if (error.code === "ER_MAX_PREPARED_STMT_COUNT_REACHED") this.manner = "careful";
        throw error;
      });
      const results = transaction.results(answers);
      if (!results) return attempt(send, new Transaction(epoch, batch, "careful"));
      // If this is lost, other coordinators' sweeps find the change a little later.
      if (transaction.disturbed)
        run(this.writer, "UPDATE tenure_store SET disturbances=disturbances+1").catch(() => {});
      return results;
    };
    const first = new Transaction(epoch, batch, this.manner);
    return this.writer.use((connection) => connection.inTurn((send) => attempt(send, first)));
  }

  async read(epoch: string, names: readonly string[]): Promise<Entry[][]> {
    const sql = `SELECT name,place,id FROM ${underNames(names)} ORDER BY name,place,id`;
    const queues = new Map(names.map((name) => [name, [] as Entry[]]));
    for (const { name, id, place } of (await gated(this.reader, epoch, sql)).rows.map(located))
      queues.get(name)!.push({ id, place });
    return names.map((name) => [...queues.get(name)!]);
  }

  async describe(epoch: string, entries: readonly Located[]): Promise<(Detail | undefined)[]> {
    return (await this.find(epoch, entries, "fence,data,note")).map((row) => {
      if (!row) return undefined;
      const [fence, data, note] = row.slice(3);
      const detail = { fence: BigInt(String(fence)), data: String(data) };
      return note === null ? detail : { ...detail, note: String(note) };
    });
  }

  async states(epoch: string, entries: readonly Located[]): Promise<EntryState[]> {
    return (await this.find(epoch, entries, "note IS NULL")).map((row) =>
      !row ? "absent" : row[3] ? "present" : "marked",
    );
  }

  async disturbances(epoch: string): Promise<string> {
    const sql = "SELECT disturbances,entries-(SELECT COUNT(*) FROM tenure_entries) FROM tenure_store";
    return (await gated(this.reader, epoch, sql)).rows.join();
  }

  async list(epoch: string, prefix: string, after: string, limit: number): Promise<string[]> {
    const range = `name>${bytes(after)} AND name>=${bytes(prefix)} AND name<CONCAT(${bytes(prefix)},x'ff')`;
    const sql = `SELECT name FROM tenure_entries WHERE ${range} GROUP BY name ORDER BY name LIMIT ${limit}`;
    return (await gated(this.reader, epoch, sql)).rows.map(([name]) => String(name));
  }

  async listPins(epoch: string): Promise<Located[]> {
    return (await gated(this.reader, epoch, "SELECT name,place,id FROM tenure_entries WHERE anchor=''")).rows.map(
      located,
    );
  }

  /** What follows FROM in a SELECT or a DELETE. */
  locate(name: string, entry?: Entry): string {
    const where = entry ? among([{ ...entry, name }]) : `name=${bytes(name)}`;
    return `tenure_entries WHERE ${where.replaceAll("_binary'", "'")}`;
  }

  close(): void {
    for (const link of [this.keeper, this.writer, this.reader]) link.close();
  }

  private async find(epoch: string, entries: readonly Located[], columns: string): Promise<(Row | undefined)[]> {
    const { rows } = await gated(
      this.reader,
      epoch,
      `SELECT name,place,id,${columns} FROM tenure_entries WHERE ${among(entries)}`,
    );
    const found = new Map(rows.map((row) => [identity(located(row)), row]));
    return entries.map((entry) => found.get(identity(entry)));
  }
}

function run(link: Link<MysqlConnection>, ...statements: string[]): Promise<Answer[]> {
  return link.use((connection) => connection.run(statements));
}

/** A gate never opens twice for one epoch, so if it is open afterwards it was open throughout. */
async function gated(link: Link<MysqlConnection>, epoch: string, statement: string): Promise<Answer> {
  const [answer, open] = await run(link, statement, `SELECT 1 FROM tenure_store WHERE ${gateOpen(epoch)}`);
  if (open!.matched === 0) throw gateShut();
  return answer!;
}
