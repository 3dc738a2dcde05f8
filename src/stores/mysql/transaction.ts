import { DEAD, DONE, MISSING, type Batch } from "../leased/driver.js";
import type { Append, Mark, Move, Operation, Pin, Remove, Result } from "../store.js";
import { FOREIGN } from "../store.js";
import type { Answer } from "./connection.js";
import { among, bytes, gateOpen, identity, located, underNames } from "./sql.js";

const INSERT = "INTO tenure_entries (name,place,id,anchor,fence,data)";

/** Every writer locks this row first. That puts the transactions in one order, which is also the order of places. */
export const LOCK_COUNTER = "SELECT counter INTO @counter FROM tenure_store WHERE one=1 FOR UPDATE";

/** With fewer removes than this, the statements that hoping takes cost more than the lookups that it spares. */
const HOPE_FROM = 16;

export type Manner = "hopeful" | "careful";

/**
 * One batch as SQL that ends its transaction in the same round trip, and the way to read its answers.
 *
 * A hopeful one takes it that all it removes is there and its own, which spares a lookup of each. If that isn't so,
 * the server rolls it back, and a careful one has to take its place.
 */
export class Transaction {
  readonly statements: string[] = [];
  /** Whether it touched entries of other anchors, once `results` has been called. */
  disturbed = false;
  private isCommitted = true;
  private readonly readers: ((answers: Answer[]) => void)[] = [];
  private readonly outcomes = new Map<Operation, Result>();
  private readonly anchor: string;

  constructor(
    epoch: string,
    private readonly batch: Batch,
    manner: Manner,
  ) {
    const { number, seen, operations } = batch;
    this.anchor = bytes(batch.anchor);
    const joined = `tenure_store s LEFT JOIN tenure_anchors a ON a.id=${this.anchor}`;
    const allowed = `${gateOpen(epoch)} AND counter>=${seen} AND beats<>${DEAD} AND batch<${number}`;
    this.add("START TRANSACTION");
    this.add(
      `SELECT MAX(IF(${allowed},counter,NULL)),MAX(base) INTO @counter,@base FROM ${joined} WHERE one=1 FOR UPDATE`,
    );

    const appends: Append[] = [];
    const removes: Remove[] = [];
    for (const operation of operations) {
      if ("entry" in operation && operation.entry.id.startsWith(FOREIGN)) {
        this.outcomes.set(operation, { kind: "refused", message: "the entry belongs to another lock library" });
      } else if (operation.kind === "append") appends.push(operation);
      else if (operation.kind === "remove") removes.push(operation);
      else if (operation.kind === "mark") this.mark(operation);
      else this.copy(operation);
    }

    const isHopeful = manner === "hopeful" && removes.length >= HOPE_FROM;
    if (isHopeful) this.removeOwn(removes);
    else if (removes.length > 0) this.remove(removes);
    const removed = isHopeful || removes.length === 0 ? removes.length : "ROW_COUNT()";
    const added = appends.reduce((sum, { names }) => sum + names.length, 0);
    // For a batch that is not allowed this stores NULL, which fails, so that COMMIT is never reached.
    const counted = `counter=@counter+${appends.length},entries=entries+${added}-${removed}`;
    this.add(`UPDATE ${joined} SET ${counted},batch=${number} WHERE one=1`);
    if (appends.length > 0) this.append(appends);
    // The server makes the choice, so that the counter is never left locked until we have read an answer.
    if (isHopeful) this.statements.push("PREPARE ending FROM @ending", "EXECUTE ending", "ROLLBACK");
    else this.add("COMMIT");
  }

  /** Undefined if it was rolled back. */
  results(answers: Answer[]): Result[] | undefined {
    for (const read of this.readers) read(answers);
    return this.isCommitted ? this.batch.operations.map((operation) => this.outcomes.get(operation)!) : undefined;
  }

  private add(statement: string, read?: (answer: Answer) => void): void {
    const index = this.statements.push(statement) - 1;
    if (read) this.readers.push((answers) => read(answers[index]!));
  }

  private append(appends: readonly Append[]): void {
    const names = [...new Set(appends.flatMap((append) => append.names))];
    const lasts = `SELECT name,MAX(place) place FROM ${underNames(names)} GROUP BY name`;
    const tails = `SELECT e.name,e.id FROM (${lasts}) l STRAIGHT_JOIN tenure_entries e ON e.name=l.name AND e.place=l.place`;
    this.add(`SELECT @counter,@base UNION ALL ${tails}`, ({ rows }) => {
      const [first, ...rest] = rows;
      const previous = new Map(rest.map(([name, id]) => [String(name), String(id)]));
      const base = BigInt(String(first![1]));
      let place = Number(String(first![0]));
      for (const append of appends) {
        place++;
        const placements = append.names.map((name) => ({ place, previous: previous.get(name) ?? null }));
        for (const name of append.names) previous.set(name, append.id);
        this.outcomes.set(append, { kind: "placed", fence: base + BigInt(place), placements });
      }
    });
    const values = appends.flatMap(({ names, id, data }, index) => {
      const rest = `@counter+${index + 1},${bytes(id)},${this.anchor},@base+@counter+${index + 1},${bytes(data)}`;
      return names.map((name) => `(${bytes(name)},${rest})`);
    });
    this.add(`INSERT ${INSERT} VALUES ${values.join()}`);
  }

  private removeOwn(removes: readonly Remove[]): void {
    // CONCAT keeps the optimizer on the primary key.
    const where = `${among(removes.map(({ entry }) => entry))} AND CONCAT(anchor) IN (${this.anchor},'')`;
    this.add(`DELETE FROM tenure_entries WHERE ${where}`, ({ matched }) => {
      this.isCommitted = matched === removes.length;
    });
    this.add(`SET @ending=IF(ROW_COUNT()=${removes.length},'COMMIT','DO 0')`);
    for (const remove of removes) this.outcomes.set(remove, DONE);
  }

  private remove(removes: readonly Remove[]): void {
    const where = among(removes.map(({ entry }) => entry));
    this.add(`SELECT name,place,id,anchor FROM tenure_entries WHERE ${where} FOR UPDATE`, ({ rows }) => {
      const found = new Set(rows.map((row) => identity(located(row))));
      for (const remove of removes) this.outcomes.set(remove, found.delete(identity(remove.entry)) ? DONE : MISSING);
      this.disturbed ||= rows.some((row) => !["", this.batch.anchor].includes(String(row[3])));
    });
    this.add(`DELETE FROM tenure_entries WHERE ${where}`);
  }

  private mark(mark: Mark): void {
    this.add(`UPDATE tenure_entries SET note=${bytes(mark.note)} WHERE ${among([mark.entry])}`, this.touches(mark));
  }

  private copy(operation: Move | Pin): void {
    const { kind, from, fence } = operation;
    const [where, id, data] = [among(from), bytes(operation.id), bytes(operation.data)];
    const alive = `anchor NOT IN (SELECT id FROM tenure_anchors WHERE beats=${DEAD})`;
    this.add(`SELECT COUNT(*)=${from.length} INTO @whole FROM tenure_entries WHERE ${where} AND ${alive} FOR UPDATE`);
    if (kind === "move") {
      const set = `id=${id},anchor=${this.anchor},fence=${fence},data=${data}`;
      return this.add(`UPDATE tenure_entries SET ${set} WHERE ${where} AND @whole`, this.touches(operation));
    }
    this.add(
      `INSERT IGNORE ${INSERT} SELECT name,place,${id},'',${fence},${data} FROM tenure_entries WHERE ${where} AND @whole`,
    );
    this.add("UPDATE tenure_store SET entries=entries+ROW_COUNT() WHERE one=1 AND @whole", ({ matched }) => {
      this.outcomes.set(operation, matched > 0 ? DONE : MISSING);
    });
  }

  private touches(operation: Mark | Move): (answer: Answer) => void {
    return ({ matched }) => {
      this.outcomes.set(operation, matched > 0 ? DONE : MISSING);
      this.disturbed ||= matched > 0;
    };
  }
}
