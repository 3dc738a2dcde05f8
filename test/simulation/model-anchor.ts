import type { Anchor, Operation, Result } from "../../src/stores/store.js";
import type { ModelStore } from "./model-store.js";
import type { World } from "./world.js";

const UNKNOWN_OUTCOME = new Error("the outcome of the commit is unknown");

/** An anchor that dies as early as it may: one timeout after the store last heard its probe. */
export class ModelAnchor implements Anchor {
  /** The store has disowned it, but keeps others out until it would have expired. */
  isVoid = false;
  expiresAtMs = 0;
  private isDead = false;
  private isClosed = false;
  private vouchedUntilMs = 0;
  private readonly world: World;
  /** Orders calls, appends and rejections. */
  private ticks = 0;
  private lastAppend = { tick: 0, dueMs: 0 };
  /** What was rejected before this tick can no longer land. */
  private barrier = 0;

  constructor(
    private readonly store: ModelStore,
    sentAtMs: number,
    private readonly onEnded: () => void,
  ) {
    this.world = store.process.world;
    this.renew();
    this.vouch(sentAtMs);
    this.expire();
  }

  /** The coordinator has heard of it. */
  start(): this {
    this.store.anchors.add(this);
    this.probeLater();
    return this;
  }

  vouchedUntil(): number {
    return this.vouchedUntilMs;
  }

  commit(operations: readonly Operation[]): Promise<Result[]> {
    const { store, world } = this;
    const { random } = world;
    const calledAt = ++this.ticks;
    const isLost = store.isCut || store.loses();
    const results: Result[] = [];
    let rejectedAt = Infinity;
    let isWhole = !isLost;
    let dueMs = world.nowMs + store.delay("request");
    let lastDueMs = dueMs;
    operations.forEach((operation, i) => {
      if (isLost && (store.isCut || random.chance(0.3))) return;
      const isAppend = operation.kind === "append";
      const tick = ++this.ticks;
      if (store.weather.isPiecemeal) dueMs = world.nowMs + store.delay("request");
      let atMs = isAppend ? Math.max(dueMs, this.lastAppend.dueMs) : dueMs;
      if (isLost && random.chance(0.5)) atMs += random.span(1, 500);
      else if (isAppend) this.lastAppend.dueMs = atMs + 1e-6;
      lastDueMs = Math.max(lastDueMs, atMs);
      world.after(atMs - world.nowMs, () => {
        if (!this.takesWrites || rejectedAt < this.barrier || (isAppend && tick < this.lastAppend.tick))
          isWhole = false;
        else results[i] = this.apply(operation, tick);
      });
    });
    return new Promise((resolve, reject) => {
      const fail = () =>
        store.answer(random.span(1, 300), 0, () => {
          world.trace?.(store.process.name, `no answer to [${operations.map(({ kind }) => kind)}]`);
          rejectedAt = ++this.ticks;
          reject(UNKNOWN_OUTCOME);
        });
      if (isLost) return fail();
      world.after(lastDueMs - world.nowMs + 1e-6, () => {
        if (!isWhole || !this.takesWrites) return fail();
        this.barrier = Math.max(this.barrier, calledAt);
        store.answer(store.delay("reply"), store.ledger.version, () => {
          world.trace?.(
            store.process.name,
            `hears [${results.map(({ kind }, i) => `${operations[i]!.kind} ${kind}`)}]`,
          );
          resolve(results);
        });
      });
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    this.store.anchors.delete(this);
    return this.store.call("write", () => void (this.isVoid || this.die("is closed"))).catch(() => {});
  }

  private get takesWrites(): boolean {
    return !this.isDead && !this.isVoid && !this.store.isCut;
  }

  private apply(operation: Operation, tick: number): Result {
    const { ledger, weather } = this.store;
    if (operation.kind === "append") this.lastAppend.tick = tick;
    if (operation.kind === "remove" || !this.world.random.chance(weather.refusedRate)) {
      if (operation.kind === "move") this.world.count("moves");
      return ledger.apply(operation, this);
    }
    this.world.count("fault: refused operation");
    this.world.trouble(weather.anchorTimeoutMs);
    return { kind: "refused", message: "over quota" };
  }

  private probeLater(): void {
    this.world.after(this.store.weather.anchorTimeoutMs / 5, () => this.probe(), this.store.process);
  }

  private probe(): void {
    if (this.isClosed) return;
    const sentAtMs = this.store.process.now();
    this.probeLater();
    this.store
      .call("write", () => !this.isDead && !this.isVoid && this.renew())
      .then(
        (isAlive) => {
          if (isAlive) return this.vouch(sentAtMs);
          if (this.isClosed) return;
          this.isClosed = true;
          this.onEnded();
        },
        () => {},
      );
  }

  private renew(): true {
    this.expiresAtMs = this.world.nowMs + this.store.weather.anchorTimeoutMs;
    return true;
  }

  private vouch(sentAtMs: number): void {
    this.vouchedUntilMs = Math.max(this.vouchedUntilMs, sentAtMs + this.store.weather.anchorTimeoutMs);
  }

  private expire(): void {
    if (this.isDead) return;
    if (this.world.nowMs < this.expiresAtMs)
      return void this.world.after(this.expiresAtMs - this.world.nowMs + 1e-6, () => this.expire());
    this.world.count("anchors expired");
    this.die("expires");
  }

  private die(how: string): void {
    this.world.trace?.("store", `an anchor of ${this.store.process.name} ${how}`);
    this.isDead = true;
    this.store.ledger.removeAnchor(this);
  }
}
