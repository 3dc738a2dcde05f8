import { connect } from "node:net";
import { createConnection, type Connection, type ResultSetHeader } from "mysql2/promise";
import { readTlsFiles } from "../leased/url.js";
import { bytes, type Row } from "./sql.js";
import type { MysqlTarget } from "./url.js";

/**
 * A transaction is sent whole, so a coordinator that freezes can't leave one open unless it has just failed. For that
 * case, and for a reply that is never read, the server drops a connection that stalls for this long.
 */
const STALL_SECONDS = 3;

const SETUP = [
  `SET SESSION sql_mode='STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', autocommit=1, completion_type=0, sql_safe_updates=0,
    sql_select_limit=18446744073709551615, wait_timeout=${STALL_SECONDS}, net_write_timeout=${STALL_SECONDS},
    innodb_lock_wait_timeout=${STALL_SECONDS}, lock_wait_timeout=${STALL_SECONDS}`,
  // The optimizer would sample the index for each name of a batch, which costs more than the lookups themselves.
  "SET SESSION eq_range_index_dive_limit=8",
  "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
  "SHOW GLOBAL VARIABLES WHERE variable_name IN ('server_id','server_uuid','read_only','wsrep_on')",
];

const NEEDS_KEY =
  "this account's password needs TLS; add ?tls=true or ?ca=FILE, or ?fetch-key=true on a network that you trust";

/** What one statement gave. */
export interface Answer {
  readonly rows: Row[];
  readonly matched: number;
}

export type Send = (statements: readonly string[]) => Promise<Answer[]>;

/** One connection, whose requests run strictly in turn. */
export class MysqlConnection {
  /** Who the server says it is. */
  server = "";
  private last: Promise<unknown> = Promise.resolve();

  private constructor(private readonly client: Connection) {}

  static async dial(life: AbortController, target: MysqlTarget): Promise<MysqlConnection> {
    const { address, user, password, database, tls, fetchKey } = target;
    const ssl = tls && { ...readTlsFiles(tls), rejectUnauthorized: true, verifyIdentity: true };
    // The socket is ours because mysql2 only half-closes its own, which a silent link never answers.
    const socket = connect({ ...address, noDelay: true, signal: life.signal });
    socket.on("error", (error) => life.abort(error));
    // mysql2 gives TLS no host name for an IP address, and Node would then check the certificate against "localhost".
    Object.assign(socket, { _host: address.host });
    const client = await createConnection({
      ...{ stream: socket, host: address.host, port: address.port, user, password, database, ssl },
      multipleStatements: true,
      rowsAsArray: true,
      supportBigNumbers: true,
      trace: false,
      connectTimeout: 0,
      flags: ["-LOCAL_FILES"],
      allowPublicKeyRetrieval: fetchKey,
    }).catch((error: Error) => {
      throw error.message.includes("allowPublicKeyRetrieval") ? new Error(NEEDS_KEY) : error;
    });
    client.on("error", (error) => life.abort(error));
    socket.on("close", () => life.abort(new Error("the connection was closed")));

    const connection = new MysqlConnection(client);
    const { rows } = (await connection.run(SETUP)).at(-1)!;
    const variables = new Map(rows.map(([name, value]) => [String(name), String(value)]));
    if (variables.get("wsrep_on") === "ON")
      throw new Error("Galera is not supported, as its nodes can give stale reads");
    if (variables.get("read_only") !== "OFF") throw new Error("it is read-only; use the primary");
    if (password && !tls && !fetchKey && variables.has("server_uuid")) {
      // The server's cache let us in, but is empty after a restart, which would then cost every lock.
      const [account] = await connection.run(["SHOW CREATE USER CURRENT_USER()"]);
      if (String(account!.rows).includes("caching_sha2_password")) throw new Error(NEEDS_KEY);
    }
    connection.server = variables.get("server_uuid") ?? variables.get("server_id")!;
    await connection.run([`SET @server=${bytes(connection.server)}`]);
    return connection;
  }

  /**
   * Sends the statements in one packet. The first that fails stops the rest, and every later request too, which would
   * otherwise commit what the failed one left half done.
   */
  run(statements: readonly string[]): Promise<Answer[]> {
    return this.inTurn((send) => send(statements));
  }

  /** For work that takes more than one packet, with nothing in between. If it rejects, so does every later request. */
  inTurn<T>(work: (send: Send) => Promise<T>): Promise<T> {
    const done = this.last.then(() => work(this.send));
    this.last = done;
    return done;
  }

  private readonly send: Send = async (statements) => {
    const [results] = await this.client.query(statements.join(";"));
    return ((statements.length === 1 ? [results] : results) as (Row[] | ResultSetHeader)[]).map((result) =>
      Array.isArray(result) ? { rows: result, matched: result.length } : { rows: [], matched: result.affectedRows },
    );
  };

  /** Like `run` of one statement, but an error with the given code only makes it give undefined. */
  async attempt(statement: string, code: string): Promise<Row[] | undefined> {
    try {
      return (await this.client.query(statement))[0] as Row[];
    } catch (error) {
      if ((error as { code?: string }).code === code) return undefined;
      throw error;
    }
  }
}
