import { FOREIGN } from "../store.js";
import type { Anchor, Condition, Detail, Entry, Located, Store, StoreLimits, StoreOptions } from "../store.js";
import { WEAR, ZooKeeperAnchor, type Wear } from "./anchor.js";
import type { Context } from "./context.js";
import { DISPOSABLE, Folders } from "./folders.js";
import { Identity } from "./identity.js";
import { detailOf, entryPath, Layout, queueOf } from "./layout.js";
import { listPins } from "./pins.js";
import { ANYONE, Code, CREATOR, getAllData, getChildren, readAll, refusal } from "./requests.js";
import { StandingSession } from "./standing.js";
import { Sweeper } from "./sweeper.js";
import { listNames } from "./tree.js";
import { parseUrl } from "./url.js";
import { Watches } from "./watches.js";

const LIMITS: StoreLimits = {
  // Several small batches keep the client, the coordinator and the server busy at once; one large one idles two of them.
  batchOperations: 64,
  batchBytes: 256 * 1024,
  batchesInFlight: 2,
  fullBatchesInFlight: 16,
  // The end of a session is logged as one record with all its paths, and a server can't restart from one over 1 MiB.
  anchorBytes: 512 * 1024,
  // A server takes 60 connections from one address by default.
  anchors: 48,
};

/** The longest node name, and the length that goes before a path. */
const ENTRY_BYTES = "/".length + 64 + "-lock-".length + 10 + 4;
const FOREIGN_CONTENT_CHARS = 100;
/** Each election takes 2^42 fences, so this leaves room for 262,144 of them. */
const MAX_FENCE_FLOOR = 2n ** 63n - 2n ** 60n;

/** Rejects with one line that holds no secret. `wear` is for tests, which can't wait for 2^31 claims. */
export async function openZooKeeperStore(url: string, options: StoreOptions, wear: Wear = WEAR): Promise<Store> {
  const { clock, log, anchorTimeoutMs: timeoutMs } = options;
  if (options.fenceFloor > MAX_FENCE_FLOOR) throw new Error(`the fence floor can be at most ${MAX_FENCE_FLOOR}`);
  const address = parseUrl(url, options.password);
  const layout = new Layout(address.root);
  const acl = address.digest ? CREATOR : ANYONE;
  const identity = new Identity(layout, acl, options.fenceFloor, log);
  const store = new ZooKeeperStore(
    { address, layout, acl, identity, clock, log, timeoutMs, sessions: new Set() },
    wear,
  );
  await store.open();
  return store;
}

class ZooKeeperStore implements Store {
  readonly limits = LIMITS;
  private readonly reader: StandingSession;
  private readonly watches: Watches;
  private readonly folders: Folders;
  private sweeper: Sweeper | undefined;
  private closed = false;

  constructor(
    private readonly context: Context,
    private readonly wear: Wear,
  ) {
    this.folders = new Folders(context.layout, context.clock, context.address.keepIdle ? "" : DISPOSABLE);
    this.reader = new StandingSession(context, {
      ready: () => this.watches.reconnected(),
      notified: (path) => this.watches.notified(path),
    });
    this.watches = new Watches(context, this.reader);
  }

  get id(): string {
    return this.context.identity.id;
  }

  async open(): Promise<void> {
    try {
      await this.reader.opened;
    } catch (error) {
      await this.close();
      throw error;
    }
    const [askedMs, grantedMs] = [this.context.timeoutMs, this.reader.timeoutMs];
    if (grantedMs !== askedMs) this.context.log.warn("ZooKeeper changed the session timeout", { askedMs, grantedMs });
    this.sweeper = new Sweeper(this.context, this.folders);
  }

  async openAnchor(onEnded: () => void): Promise<Anchor> {
    if (this.closed) throw new Error("the store is closed");
    const anchor = new ZooKeeperAnchor(this.context, this.folders, this.wear, onEnded);
    await anchor.open();
    return anchor;
  }

  async read(name: string): Promise<Entry[]> {
    const folder = this.context.layout.folder(name);
    const { code, value = [] } = await this.reader.read(getChildren(folder));
    if (code !== Code.OK && code !== Code.NO_NODE) throw new Error(refusal(folder, code));
    return queueOf(value);
  }

  async describe(name: string, entries: readonly Entry[]): Promise<(Detail | undefined)[]> {
    const folder = this.context.layout.folder(name);
    const nodes = await readAll(
      this.reader.read,
      getAllData,
      entries.map((entry) => entryPath(folder, entry)),
    );
    return entries.map(({ id }, index) => {
      const node = nodes[index];
      if (node === Code.NO_NODE) return undefined;
      const readable = typeof node === "object" ? node : undefined;
      if (id.startsWith(FOREIGN)) return foreignDetail(id, readable?.content ?? "");
      if (!readable) throw new Error(refusal(folder, Number(node)));
      return detailOf(readable.content, readable.createdZxid) ?? foreignDetail(id, readable.content);
    });
  }

  sync(): Promise<void> {
    return this.context.identity.prove(this.reader.ask, true);
  }

  watch(condition: Condition, hint: () => void): () => void {
    return this.closed ? () => undefined : this.watches.add(condition, hint);
  }

  list(prefix: string, after: string, limit: number): Promise<string[]> {
    return listNames(this.reader.read, this.context.layout, prefix, after, limit);
  }

  listPins(): Promise<Located[]> {
    return listPins(this.context, this.reader);
  }

  locate(name: string, entry?: Entry): string {
    const folder = this.context.layout.folder(name);
    return entry ? entryPath(folder, entry) : folder;
  }

  weigh(name: string): number {
    return this.context.layout.folderBytes(name) + ENTRY_BYTES;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.watches.close();
    await Promise.all([this.reader.close(), this.sweeper?.close()]);
    for (const session of this.context.sessions) session.destroy();
  }
}

/** Curator puts its host's address in a node, and kazoo the identifier that it was given. */
function foreignDetail(id: string, content: string): Detail {
  const library = /__r?lock__/.test(id)
    ? "kazoo"
    : id.startsWith(`${FOREIGN}_c_`)
      ? "Curator"
      : "another ZooKeeper client";
  const who = content.slice(0, FOREIGN_CONTENT_CHARS).replace(/\p{C}/gu, "");
  return { fence: 0n, data: who ? `${library} (${who})` : library };
}
