import type { Anchor, Condition, Detail, Entry, Located, Store, StoreLimits, StoreOptions } from "../store.js";
import { LeasedAnchor, type AnchorContext } from "./anchor.js";
import { coalesce } from "./coalesce.js";
import type { Driver, EntryState } from "./driver.js";
import { messageOf } from "./link.js";
import { Steward } from "./steward.js";
import { Watches } from "./watches.js";

/** Leaves room in an int64 for any place. */
const MAX_FENCE_FLOOR = 2n ** 63n - 2n ** 53n;
/** The place and the id, which are stored with each name. */
const IDENTITY_BYTES = 82;

/** `where` names the server in errors. `id` is for a store that has none yet. */
export async function openLeasedStore(
  driver: Driver,
  options: StoreOptions,
  where: string,
  id?: string,
): Promise<Store> {
  const store = new LeasedStore(driver, options, id);
  try {
    if (options.fenceFloor > MAX_FENCE_FLOOR) throw new Error(`the fence floor can be at most ${MAX_FENCE_FLOOR}`);
    await store.steward.start();
    return store;
  } catch (error) {
    await store.close();
    throw new Error(`can't use ${where}: ${messageOf(error)}`, { cause: error });
  }
}

/** Anchors, watches and recovery from lost data, for a server that has none of its own. */
class LeasedStore implements Store, AnchorContext {
  readonly limits: StoreLimits;
  readonly steward: Steward;
  readonly watches: Watches;
  readonly anchors = new Set<LeasedAnchor>();
  readonly read: (name: string) => Promise<Entry[]>;
  private readonly detailOf: (entry: Located) => Promise<Detail | undefined>;
  private readonly stateOf: (entry: Located) => Promise<EntryState>;

  constructor(
    readonly driver: Driver,
    readonly options: StoreOptions,
    id: string | undefined,
  ) {
    const { clock } = options;
    this.limits = driver.limits;
    this.steward = new Steward(driver, options, id, () => {
      for (const anchor of [...this.anchors]) anchor.end();
      this.watches.fireAll();
    });
    this.watches = new Watches(clock, driver, {
      holds: (condition) => this.holds(condition),
      disturbances: () => this.ask((epoch) => driver.disturbances(epoch)),
    });
    this.read = coalesce(clock, (names) => this.ask((epoch) => driver.read(epoch, names)));
    this.detailOf = coalesce(clock, (entries) => this.ask((epoch) => driver.describe(epoch, entries)));
    this.stateOf = coalesce(clock, (entries) => this.ask((epoch) => driver.states(epoch, entries)));
  }

  get id(): string {
    return this.steward.id;
  }

  openAnchor(onEnded: () => void): Promise<Anchor> {
    return LeasedAnchor.open(this, onEnded);
  }

  describe(name: string, entries: readonly Entry[]): Promise<(Detail | undefined)[]> {
    return Promise.all(entries.map(({ id, place }) => this.detailOf({ name, id, place })));
  }

  /** Every read goes to the primary, so this only proves that it can be reached. */
  async sync(): Promise<void> {
    await this.ask((epoch) => this.driver.read(epoch, []));
  }

  watch(condition: Condition, hint: () => void): () => void {
    return this.watches.add(condition, hint);
  }

  list(prefix: string, after: string, limit: number): Promise<string[]> {
    return this.ask((epoch) => this.driver.list(epoch, prefix, after, limit));
  }

  listPins(): Promise<Located[]> {
    return this.ask((epoch) => this.driver.listPins(epoch));
  }

  locate(name: string, entry?: Entry): string {
    return this.driver.locate(name, entry);
  }

  weigh(name: string): number {
    return Buffer.byteLength(name) + IDENTITY_BYTES;
  }

  async close(): Promise<void> {
    for (const anchor of [...this.anchors]) anchor.stop();
    this.steward.stop();
    this.watches.close();
    this.driver.close();
  }

  private async ask<T>(call: (epoch: string) => Promise<T>): Promise<T> {
    try {
      return await call(this.steward.epoch);
    } catch (error) {
      this.steward.suspect();
      throw error;
    }
  }

  private async holds({ name, until, entries }: Condition): Promise<boolean> {
    if (until === "changed") {
      const queue = await this.read(name);
      const known = new Set(entries.map(({ id, place }) => `${place} ${id}`));
      return queue.length !== known.size || queue.some(({ id, place }) => !known.has(`${place} ${id}`));
    }
    const states = await Promise.all(entries.map(({ id, place }) => this.stateOf({ name, id, place })));
    return states.some((state) => state === "absent" || (state === "marked" && until === "touched"));
  }
}
