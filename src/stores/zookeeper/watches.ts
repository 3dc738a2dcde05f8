import type { Timer } from "../../../clients/typescript/src/protocol/clock.js";
import type { Condition, Entry } from "../store.js";
import type { Context } from "./context.js";
import { entryPath, queueOf } from "./layout.js";
import { Code, exists, getChildren, getData, removeDataWatch } from "./requests.js";
import type { StandingSession } from "./standing.js";

/** Most entries are gone sooner than this, so their `touched` watches never reach the server. */
const TOUCHED_DELAY_MS = 200;
const RETRY_MS = 200;
/** The budget of watches being set, so that setting them all again on a new connection doesn't hold up reads. */
const MAX_ARMING = 128;

interface Watch {
  readonly condition: Condition;
  readonly hint: () => void;
  /** Those under which it is listed. */
  paths: readonly string[];
  /** It waits for a folder to appear. The server would keep that watch for ever, where the others go with their nodes. */
  awaitsFolder: boolean;
}

export class Watches {
  private readonly live = new Set<Watch>();
  private readonly byPath = new Map<string, readonly Watch[]>();
  /** Each live watch is in one of these, or being set, or set. */
  private readonly urgent = new Set<Watch>();
  private readonly due = new Set<Watch>();
  private readonly young = new Set<Watch>();
  private readonly ripening = new Set<Watch>();
  private arming = 0;
  private timer: Timer | undefined;

  constructor(
    private readonly context: Context,
    private readonly session: StandingSession,
  ) {}

  add(condition: Condition, hint: () => void): () => void {
    const watch: Watch = { condition, hint, paths: [], awaitsFolder: false };
    this.live.add(watch);
    if (condition.until === "touched") {
      this.young.add(watch);
      this.tickIn(TOUCHED_DELAY_MS / 2);
    } else {
      this.urgent.add(watch);
      this.pump();
    }
    return () => this.drop(watch);
  }

  notified(path: string): void {
    for (const watch of this.byPath.get(path) ?? []) this.fire(watch);
  }

  /** The server forgets a connection's watches with it. */
  reconnected(): void {
    for (const watch of this.live) if (watch.paths.length > 0) this.enqueue(watch);
    this.pump();
  }

  close(): void {
    for (const watch of this.live) this.drop(watch);
    this.timer?.cancel();
  }

  private enqueue(watch: Watch): void {
    (watch.condition.until === "touched" ? this.due : this.urgent).add(watch);
  }

  private tickIn(delayMs: number): void {
    this.timer ??= this.context.clock.after(delayMs, () => {
      this.timer = undefined;
      for (const watch of this.ripening) this.due.add(watch);
      this.ripening.clear();
      for (const watch of this.young) this.ripening.add(watch);
      this.young.clear();
      if (this.ripening.size > 0) this.tickIn(TOUCHED_DELAY_MS / 2);
      this.pump();
    });
  }

  private pump(): void {
    for (const queue of [this.urgent, this.due]) {
      for (const watch of queue) {
        if (this.arming >= MAX_ARMING) return;
        queue.delete(watch);
        void this.arm(watch);
      }
    }
  }

  private async arm(watch: Watch): Promise<void> {
    this.arming++;
    try {
      const holds = await this.set(watch);
      this.arming--;
      if (holds) this.fire(watch);
      if (this.arming <= MAX_ARMING / 2) this.pump();
    } catch {
      this.arming--;
      if (this.live.has(watch)) this.enqueue(watch);
      if (this.live.size > 0) this.tickIn(RETRY_MS);
    }
  }

  /** Resolves to whether the condition holds already. An event can beat the reply, so the watch is listed first. */
  private async set(watch: Watch): Promise<boolean> {
    const { name, until, entries } = watch.condition;
    const folder = this.context.layout.folder(name);
    watch.paths = until === "changed" ? [folder] : entries.map((entry) => entryPath(folder, entry));
    for (const path of watch.paths) this.byPath.set(path, this.listedBeside(watch, path).concat(watch));

    if (until !== "changed") {
      const replies = await Promise.all(watch.paths.map((path) => this.session.read(getData(path, true))));
      return replies.some(({ value }) => !value || (until === "touched" && value.version > 0));
    }
    const { code, value } = await this.session.read(getChildren(folder, true));
    if (value) return !sameEntries(queueOf(value), entries);
    if (code !== Code.NO_NODE || entries.length > 0 || !this.live.has(watch)) return true;
    watch.awaitsFolder = true;
    return (await this.session.ask(exists(folder, true))).code !== Code.NO_NODE;
  }

  private listedBeside(watch: Watch, path: string): Watch[] {
    return this.byPath.get(path)?.filter((other) => other !== watch) ?? [];
  }

  private fire(watch: Watch): void {
    if (!this.live.has(watch)) return;
    this.drop(watch);
    watch.hint();
  }

  private drop(watch: Watch): void {
    if (!this.live.delete(watch)) return;
    for (const queue of [this.young, this.ripening, this.due, this.urgent]) queue.delete(watch);
    for (const path of watch.paths) {
      const others = this.listedBeside(watch, path);
      if (others.length === 0) this.byPath.delete(path);
      else this.byPath.set(path, others);
      if (watch.awaitsFolder && !others.some(({ awaitsFolder }) => awaitsFolder)) {
        this.session.ask(removeDataWatch(path)).catch(() => undefined);
      }
    }
  }
}

function sameEntries(a: readonly Entry[], b: readonly Entry[]): boolean {
  return a.length === b.length && a.every(({ id, place }, index) => id === b[index]?.id && place === b[index].place);
}
