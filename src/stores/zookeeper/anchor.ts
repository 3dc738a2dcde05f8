import type { Anchor, Operation, Result } from "../store.js";
import { Committer } from "./committer.js";
import type { Context } from "./context.js";
import { DISPOSABLE, type Folders } from "./folders.js";
import { Incarnations } from "./incarnations.js";
import { entryPath } from "./layout.js";
import { create, getData, multi, remove } from "./requests.js";
import { Session } from "./session.js";

/** Four of these intervals are just over the quarter of a timeout that a chain of probes has to span. */
const PROBES_PER_TIMEOUT = 15;

/** A folder's sequence numbers tie or go negative at 2^31, and only a new folder starts them again. */
export interface Wear {
  /** From this place on, the folder is made anew whenever a removal leaves it empty. */
  readonly recycleAt: number;
  /** From this place on, appends are refused, so that even a queue that is never empty drains. */
  readonly refuseAt: number;
}

export const WEAR: Wear = { recycleAt: 2 ** 29, refuseAt: 2 ** 31 - 2 ** 28 };

/** A ZooKeeper session, whose entries are its ephemeral nodes. */
export class ZooKeeperAnchor implements Anchor {
  private readonly session: Session;
  private readonly committer: Committer;
  private opened = false;

  constructor(
    private readonly context: Context,
    folders: Folders,
    private readonly wear: Wear,
    onEnded: () => void,
  ) {
    this.session = new Session(context, PROBES_PER_TIMEOUT, {
      ended: () => this.opened && onEnded(),
      ready: () => incarnations.reconnected(),
      notified: (path) => incarnations.notified(path),
    });
    const incarnations = new Incarnations(this.session.ask);
    this.committer = new Committer(context, folders, incarnations, this.session.ask);
  }

  async open(): Promise<void> {
    try {
      await this.session.opened;
      await this.committer.open();
      if (this.vouchedUntil() <= this.context.clock.now()) throw new Error("ZooKeeper is too slow to keep a session");
      this.opened = true;
    } catch (error) {
      void this.close();
      throw error;
    }
  }

  vouchedUntil(): number {
    return this.session.vouchedUntilMs;
  }

  async commit(operations: readonly Operation[]): Promise<Result[]> {
    const results = await this.committer.commit(operations);
    const worn = new Set<string>();
    const withdrawals: Promise<unknown>[] = [];
    operations.forEach((operation, index) => {
      const result = results[index];
      if (operation.kind === "remove" && operation.entry.place >= this.wear.recycleAt) worn.add(operation.entry.name);
      if (operation.kind !== "append" || result?.kind !== "placed") return;
      const spentAt = result.placements.findIndex(({ place }) => place < 0 || place >= this.wear.refuseAt);
      if (spentAt < 0) return;
      const spent = operation.names[spentAt] as string;
      worn.add(spent);
      results[index] = { kind: "refused", message: `${this.context.layout.folder(spent)} ${SPENT}` };
      operation.names.forEach((name, at) => {
        const entry = { id: operation.id, place: result.placements[at]?.place ?? 0 };
        withdrawals.push(
          this.session.ask(multi([remove(entryPath(this.context.layout.folder(name), entry))], this.context.acl)),
        );
      });
    });
    if (worn.size > 0) await Promise.all([...withdrawals, ...[...worn].map((name) => this.recycle(name))]);
    return results;
  }

  close(): Promise<void> {
    return this.session.close();
  }

  /** The delete fails if the folder has gained a child, and the folder is never seen to be missing. */
  private async recycle(name: string): Promise<void> {
    const path = this.context.layout.folder(name);
    const { value: folder } = await this.session.ask(getData(path));
    if (folder?.children !== 0 || (folder.content !== "" && folder.content !== DISPOSABLE)) return;
    await this.session.ask(multi([remove(path, folder.version), create(path, folder.content)], this.context.acl));
  }
}

const SPENT = "has used up its sequence numbers, and takes claims again as soon as it has been empty; retry";
