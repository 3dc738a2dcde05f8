import { randomBytes } from "node:crypto";
import { FOREIGN, type Operation, type Result } from "../store.js";
import type { Context } from "./context.js";
import type { Folders } from "./folders.js";
import type { Incarnations } from "./incarnations.js";
import { entryPath, FENCES_PER_ZXID } from "./layout.js";
import { Code, create, getAllData, Mode, multi, readAll } from "./requests.js";
import { refusal, remove, setData, type Ask, type Outcome, type Reply } from "./requests.js";
import { DONE, subjectsOf, Transaction, type Nodes } from "./transaction.js";

/** Rounds in a row that settle nothing. */
const MAX_FRUITLESS_ROUNDS = 20;
/** Here our count wraps, well before the server's, and the mismatch has the turn node made anew. */
const MAX_TURNS = 2 ** 30;
const NO_NODES: Nodes = new Map();

interface Batch {
  readonly operations: readonly Operation[];
  resolve(results: Result[]): void;
  reject(error: unknown): void;
  /** Its latest try as one transaction. Never rejects. */
  attempt?: Promise<void>;
}

/**
 * Commits one anchor's batches, each as a single transaction when it can.
 *
 * Batches are pipelined, so one that fails could be overtaken by the next. To rule that out, a transaction with appends
 * ends by raising the version of the anchor's turn node from the number that it would have if all before it succeeded.
 */
export class Committer {
  /** Those not yet settled, oldest first. */
  private batches: Batch[] = [];
  private readonly turnPath: string;
  private turn = 0;
  private mending = false;

  constructor(
    private readonly context: Context,
    private readonly folders: Folders,
    private readonly incarnations: Incarnations,
    private readonly ask: Ask,
  ) {
    this.turnPath = `${context.layout.meta}/anchor-${randomBytes(8).toString("hex")}`;
  }

  async open(): Promise<void> {
    const { code } = await this.makeTurnNode();
    if (code !== Code.OK) throw new Error(refusal(this.turnPath, code));
  }

  commit(operations: readonly Operation[]): Promise<Result[]> {
    return new Promise((resolve, reject) => {
      const batch: Batch = { operations, resolve, reject };
      this.batches.push(batch);
      if (!this.mending) batch.attempt = this.tryWhole(batch);
    });
  }

  private settled(batch: Batch): void {
    this.batches = this.batches.filter((other) => other !== batch);
  }

  private async tryWhole(batch: Batch): Promise<void> {
    const { operations } = batch;
    if (operations.length > FENCES_PER_ZXID || operations.some(needsCare)) return void this.mend();
    const transaction = new Transaction(this.context, this.folders, this.incarnations, operations);
    try {
      if (transaction.fitsRequest) {
        const [{ code, zxid, value }, after] = await Promise.all([this.send(transaction), this.inspect([transaction])]);
        if (code === Code.OK && value) {
          this.settled(batch);
          return batch.resolve(transaction.committed(zxid, value.sequences, after));
        }
      }
      void this.mend();
    } catch (error) {
      this.settled(batch);
      batch.reject(error);
    }
    transaction.failed();
  }

  /** Takes the oldest unsettled batch apart, and then lets those behind it try again. */
  private async mend(): Promise<void> {
    if (this.mending) return;
    this.mending = true;
    await Promise.all(this.batches.map(({ attempt }) => attempt));
    const [oldest] = this.batches;
    if (oldest) {
      await this.oneByOne(oldest.operations).then(oldest.resolve, oldest.reject);
      this.settled(oldest);
    }
    this.mending = false;
    for (const batch of this.batches) if (!this.mending) batch.attempt = this.tryWhole(batch);
  }

  /** ZooKeeper names only the first step that fails, so here each operation has a transaction, all sent at once. */
  private async oneByOne(operations: readonly Operation[]): Promise<Result[]> {
    const results = new Map<number, Result>();
    const open = (): [number, Operation][] => [...operations.entries()].filter(([index]) => !results.has(index));
    for (const [index, operation] of open()) {
      if (touchesForeign(operation)) results.set(index, refused("the entry belongs to another lock library"));
    }
    for (let fruitless = 0; fruitless < MAX_FRUITLESS_ROUNDS;) {
      const round = open();
      const verdicts = await this.round(round.map(([, operation]) => operation));
      round.forEach(([index], at) => verdicts[at] && results.set(index, verdicts[at]));
      if (results.size === operations.length) return operations.map((_, index) => results.get(index) ?? DONE);
      fruitless = verdicts.some(Boolean) ? 0 : fruitless + 1;
    }
    throw new Error("another client keeps undoing our changes in ZooKeeper");
  }

  /** Undefined for an operation that should be tried again. */
  private async round(operations: readonly Operation[]): Promise<(Result | undefined)[]> {
    const { layout, acl, identity } = this.context;
    // Being writes, these also bring our server up to date for the reads behind them.
    const reset = Promise.all([this.ask(multi([remove(this.turnPath)], acl)), this.makeTurnNode()]);
    reset.catch(() => undefined);
    const rewritten = operations.filter(({ kind }) => kind === "move" || kind === "mark").flatMap(subjectsOf);
    const before = await this.readNodes(rewritten.map((entry) => entryPath(layout.folder(entry.name), entry)));

    const transactions = operations.map(
      (operation) => new Transaction(this.context, this.folders, this.incarnations, [operation], before),
    );
    const sends = transactions.map((one) => (one.fitsRequest ? this.send(one) : undefined));
    const [replies, after, [, turnNode]] = await Promise.all([Promise.all(sends), this.inspect(transactions), reset]);
    const verdicts = transactions.map((transaction, index) => {
      const reply = replies[index];
      if (!reply) return refused("the claim is too large for one ZooKeeper request");
      if (reply.code === Code.OK) return transaction.committed(reply.zxid, reply.value?.sequences ?? [], after)[0];
      const step = transaction.steps[reply.value?.failed ?? 0];
      if (step === transaction.steps[0] || !step) return undefined;
      if (step.path !== this.turnPath) return judge(operations[index]?.kind, step.path, reply.code, reply.folderCode);
      return isDenial(turnNode.code) ? refused(refusal(this.turnPath, turnNode.code)) : undefined;
    });
    if (replies.some((reply) => reply?.value?.failed === 0)) await identity.prove(this.ask, true);
    return verdicts;
  }

  private makeTurnNode(): Promise<Reply<Outcome>> {
    this.turn = 0;
    return this.ask(multi([create(this.turnPath, "", Mode.EPHEMERAL)], this.context.acl));
  }

  /** `folderCode` is why one of the folders that go ahead of it was denied. */
  private send(transaction: Transaction): Promise<Reply<Outcome> & { folderCode?: number }> {
    const { acl } = this.context;
    const { steps, missing, appended } = transaction;
    if (appended.size > 0) {
      steps.push(setData(this.turnPath, "", this.turn));
      this.turn = (this.turn + 1) % MAX_TURNS;
    }
    if (missing.ahead.length === 0) return this.ask(multi(steps, acl));
    const folders = missing.ahead.map(async (folder) => {
      const isNewToUs = folder.zxid === 0 && appended.has(folder);
      const { code } = await this.ask(multi([create(folder.path, this.folders.content)], acl));
      if (code === Code.NODE_EXISTS && isNewToUs) this.folders.beWary();
      return code;
    });
    const replies = Promise.all([this.ask(multi(steps, acl)), ...folders]);
    return replies.then(([reply, ...codes]) => ({ ...reply, folderCode: codes.find(isDenial) }));
  }

  /** A read right behind the write costs no round trip, and unlike a `setData` it can't harm another client's node. */
  private inspect(transactions: readonly Transaction[]): Promise<Nodes> | Nodes {
    const paths = transactions.flatMap(({ toInspect }) => toInspect);
    return paths.length === 0 ? NO_NODES : this.readNodes(paths).catch(() => NO_NODES);
  }

  private async readNodes(paths: readonly string[]): Promise<Nodes> {
    const nodes = await readAll(this.ask, getAllData, paths);
    return new Map(paths.map((path, index) => [path, nodes[index] ?? Code.NO_NODE]));
  }
}

function touchesForeign(operation: Operation): boolean {
  return subjectsOf(operation).some(({ id }) => id.startsWith(FOREIGN));
}

function needsCare(operation: Operation): boolean {
  return operation.kind === "mark" || touchesForeign(operation);
}

/** Whether the code is a rule of the server's, and not the result of a race. */
function isDenial(code: number): boolean {
  return code !== Code.OK && code !== Code.NO_NODE && code !== Code.NODE_EXISTS && code !== Code.BAD_VERSION;
}

function refused(message: string): Result {
  return { kind: "refused", message };
}

function judge(
  kind: Operation["kind"] | undefined,
  path: string,
  code: number,
  folderCode?: number,
): Result | undefined {
  if (code === Code.BAD_VERSION) return undefined;
  if (code === Code.NODE_EXISTS && kind === "pin") return DONE;
  if (code !== Code.NO_NODE) return refused(refusal(path, code));
  if (kind === "append") return folderCode === undefined ? undefined : refused(refusal(path, folderCode));
  // A pin's record fails only while the index is being put back.
  return path.endsWith("@") ? undefined : { kind: "missing" };
}
