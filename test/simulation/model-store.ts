import type { Anchor, Condition, Detail, Entry, Located, Store, StoreLimits } from "../../src/stores/store.js";
import { MAX_LAG, shortId, type Ledger, type Row } from "./ledger.js";
import { ModelAnchor } from "./model-anchor.js";
import type { Process, World } from "./world.js";

/** How a run's store behaves. Each rate is the odds for one call. */
export interface StoreWeather {
  readonly limits: StoreLimits;
  readonly anchorTimeoutMs: number;
  readonly entryBytes: number;
  readonly latencyMs: number;
  /** Whether the operations of a batch land one by one. */
  readonly isPiecemeal: boolean;
  readonly staleRate: number;
  readonly spuriousRate: number;
  lateRate: number;
  lostRate: number;
  refusedRate: number;
}

type Leg = "request" | "reply" | "read" | "hint";

/** One coordinator's connection to the ledger, taking every liberty that the store contract allows. */
export class ModelStore implements Store {
  readonly id = "model";
  readonly limits: StoreLimits;
  readonly anchors = new Set<ModelAnchor>();
  /** Added to each message of a kind, for scripts. */
  readonly delaysMs: Record<Leg, number> = { request: 0, reply: 0, read: 0, hint: 0 };
  hasVoided = false;
  reads = 0;
  watches = 0;
  /** Reads show at least this version of the ledger. */
  private floor = 0;
  private cutUntilMs = 0;
  private stillReads = false;
  private readonly world: World;

  constructor(
    readonly process: Process,
    readonly ledger: Ledger,
    readonly weather: StoreWeather,
  ) {
    this.world = process.world;
    this.limits = weather.limits;
  }

  get isCut(): boolean {
    return this.world.nowMs < this.cutUntilMs;
  }

  /** With `stillReads`, like a follower that has lost its leader. */
  cut(forMs: number, stillReads = false): void {
    this.world.trace?.(this.process.name, `IS CUT from ${stillReads ? "writing to " : ""}the store for ${forMs} ms`);
    this.cutUntilMs = Math.max(this.cutUntilMs, this.world.nowMs + forMs);
    this.stillReads = stillReads;
    this.world.trouble(forMs + this.weather.anchorTimeoutMs);
  }

  /** Like a Redis that may have forgotten. */
  voidAnchor(): void {
    this.world.trace?.(this.process.name, "HAS AN ANCHOR VOIDED");
    this.world.trouble(2 * this.weather.anchorTimeoutMs);
    this.hasVoided = true;
    if (this.anchors.size > 0) this.world.random.pick([...this.anchors]).isVoid = true;
  }

  openAnchor(onEnded: () => void): Promise<Anchor> {
    const sentAtMs = this.process.now();
    return this.call("write", () => new ModelAnchor(this, sentAtMs, onEnded)).then((anchor) => anchor.start());
  }

  read(name: string): Promise<Entry[]> {
    this.reads++;
    return this.call("read", (version) => {
      const entries = this.ledger.rowsAt(name, version).map(({ id, place }) => ({ id, place }));
      this.world.trace?.(this.process.name, `reads ${name}: [${entries.map(({ id }) => shortId(id)).join(" ")}]`);
      return entries;
    });
  }

  describe(name: string, entries: readonly Entry[]): Promise<(Detail | undefined)[]> {
    this.reads++;
    return this.call("read", (version) => {
      const rows = this.ledger.rowsAt(name, version);
      return entries.map(({ id, place }) => {
        const row = rows.find((each) => each.id === id && each.place === place);
        return row && { fence: row.fence, data: row.data, note: row.noted <= version ? row.note : undefined };
      });
    });
  }

  sync(): Promise<void> {
    return this.call("write", () => {});
  }

  listPins(): Promise<Located[]> {
    return this.call("read", (version) => {
      const pins: Row[] = [];
      for (const name of this.ledger.shelves.keys())
        for (const row of this.ledger.rowsAt(name, version)) if (!row.anchor) pins.push(row);
      return pins.map(({ name, id, place }) => ({ name, id, place }));
    });
  }

  watch({ name, until, entries }: Condition, hint: () => void): () => void {
    if (until === "changed") throw new Error("the core has no use for this watch");
    const rows = entries.map((entry) => this.ledger.find(name, entry));
    let isOver = false;
    const cancel = () => {
      if (!isOver) this.watches--;
      isOver = true;
      for (const row of rows) row?.watchers?.delete(check);
    };
    const deliver = () => {
      if (isOver) return;
      if (this.isCut) return void this.world.after(this.cutUntilMs - this.world.nowMs, deliver, this.process);
      this.world.trace?.(this.process.name, `hint: ${name} ${until} ${entries.map(({ id }) => shortId(id))}`);
      cancel();
      hint();
    };
    const check = () => {
      const holds = rows.some((row) => !row || row.died < Infinity || (until === "touched" && row.note !== undefined));
      if (holds) this.world.after(this.delay("hint"), deliver, this.process);
    };
    this.watches++;
    for (const row of rows) if (row) (row.watchers ??= new Set()).add(check);
    check();
    const { random } = this.world;
    if (random.chance(this.weather.spuriousRate)) this.world.after(random.span(1, 300), deliver, this.process);
    return cancel;
  }

  list(): Promise<string[]> {
    throw new Error("the core has no use for a list");
  }

  locate(name: string): string {
    return name;
  }

  weigh(): number {
    return this.weather.entryBytes;
  }

  async close(): Promise<void> {}

  /** How long one message takes. */
  delay(leg: Leg): number {
    const { world, weather } = this;
    const delayMs = this.delaysMs[leg] + world.random.between(0.05, weather.latencyMs);
    if (!world.random.chance(weather.lateRate)) return delayMs;
    const lateMs = world.random.span(20, weather.anchorTimeoutMs);
    world.count("fault: late store message");
    world.trouble(lateMs + weather.anchorTimeoutMs);
    return delayMs + lateMs;
  }

  /** Whether a call or its reply goes astray. */
  loses(): boolean {
    if (!this.world.random.chance(this.weather.lostRate)) return false;
    this.world.count("fault: lost store message");
    this.world.trouble(this.weather.anchorTimeoutMs);
    return true;
  }

  /** Settles a promise in the coordinator. From then on its reads show `version`. */
  answer(delayMs: number, version: number, settle: () => void): void {
    const arrive = () => {
      this.floor = Math.max(this.floor, version);
      this.world.hasMicrotasks = true;
      settle();
    };
    this.world.after(delayMs, arrive, this.process);
  }

  call<T>(kind: "read" | "write", serve: (version: number) => T): Promise<T> {
    const { world, ledger, floor } = this;
    const isRead = kind === "read";
    return new Promise((resolve, reject) => {
      world.after(this.delay("request"), () => {
        if ((this.isCut && !(isRead && this.stillReads)) || this.loses())
          return this.answer(world.random.span(5, 400), 0, () => reject(NO_ANSWER));
        const lag = isRead && world.random.chance(this.weather.staleRate) ? world.random.integer(1, MAX_LAG) : 0;
        const version = Math.max(floor, ledger.version - lag);
        const value = serve(version);
        this.answer(this.delay(isRead ? "read" : "reply"), version, () => resolve(value));
      });
    });
  }
}

export const NO_ANSWER = new Error("no answer from the store");
