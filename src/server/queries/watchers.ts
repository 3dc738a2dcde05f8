import type { LockState } from "../../../clients/typescript/src/protocol/messages.js";
import type { Gateway } from "../../stores/gateway.js";
import type { Inspector } from "./inspector.js";

const TICK_MS = 1000;
/** The store counts as out of reach when no probe that was sent this recently has been answered. */
const REACH_MS = 3000;
/** The least time between two reads of one name, however fast it changes hands. */
const PAUSE_MS = 20;
/** A long queue is slow to read, and is read that much less often. */
const PAUSE_PER_ENTRY_MS = 0.02;
const WATCHED_HOLDERS = 100;
const UNKNOWN: LockState = { state: "unknown", holders: [] };

export type Watcher = (state: LockState) => void;

interface Topic {
  readonly name: string;
  readonly watchers: Set<Watcher>;
  state: LockState | undefined;
  /** Ends the store's watch or the pause, if the topic is in either. */
  cancel: (() => void) | undefined;
  isReading: boolean;
  /** No watch will announce its next change. */
  needsPoll: boolean;
}

/** Follows who holds the watched names, with one watch on the store for each name. */
export class Watchers {
  count = 0;
  private readonly topics = new Map<string, Topic>();
  private ticker: NodeJS.Timeout | undefined;
  private reachedAtMs = 0;
  private isProbing = false;

  constructor(
    private readonly gateway: Gateway,
    private readonly inspector: Inspector,
  ) {}

  /** Returns a function that removes the watcher, and is safe to repeat. */
  add(name: string, watcher: Watcher): () => void {
    if (!this.ticker) this.reachedAtMs = performance.now();
    this.ticker ??= setInterval(() => this.tick(), TICK_MS);
    const topic = this.topics.get(name) ?? {
      name,
      watchers: new Set(),
      state: undefined,
      cancel: undefined,
      isReading: false,
      needsPoll: false,
    };
    this.topics.set(name, topic);
    topic.watchers.add(watcher);
    this.count++;
    if (topic.state) watcher(topic.state);
    else void this.read(topic);
    return () => {
      if (!topic.watchers.delete(watcher)) return;
      this.count--;
      if (topic.watchers.size > 0) return;
      topic.cancel?.();
      this.topics.delete(name);
      if (this.topics.size > 0) return;
      clearInterval(this.ticker);
      this.ticker = undefined;
    };
  }

  private get isReachable(): boolean {
    return this.gateway.isHealthy && performance.now() - this.reachedAtMs < REACH_MS;
  }

  private tick(): void {
    void this.probe();
    const { isReachable } = this;
    for (const topic of this.topics.values()) {
      if (!isReachable) this.publish(topic, UNKNOWN);
      else if (topic.needsPoll || topic.state === UNKNOWN) void this.read(topic);
    }
  }

  /** Silence from the store's watches means nothing unless writes still commit. */
  private async probe(): Promise<void> {
    if (this.isProbing) return;
    this.isProbing = true;
    const sentAtMs = performance.now();
    await this.gateway.store.sync().then(
      () => (this.reachedAtMs = Math.max(this.reachedAtMs, sentAtMs)),
      () => {},
    );
    this.isProbing = false;
  }

  private async read(topic: Topic): Promise<void> {
    if (topic.isReading) return;
    topic.isReading = true;
    topic.cancel?.();
    try {
      if (!topic.state) await this.gateway.store.sync();
      const { entries, holders, isPoised } = await this.inspector.snapshot(topic.name, WATCHED_HOLDERS);
      if (topic.watchers.size === 0) return;
      const live = holders.map(({ info }) => info).filter((info) => !info.lingering);
      topic.needsPoll = isPoised;
      topic.cancel = this.gateway.watch({ name: topic.name, until: "changed", entries }, () => {
        const pause = setTimeout(() => void this.read(topic), PAUSE_MS + PAUSE_PER_ENTRY_MS * entries.length);
        topic.cancel = () => clearTimeout(pause);
      });
      this.publish(topic, this.isReachable ? { state: live.length > 0 ? "held" : "free", holders: live } : UNKNOWN);
    } catch {
      this.publish(topic, UNKNOWN);
    } finally {
      topic.isReading = false;
    }
  }

  private publish(topic: Topic, state: LockState): void {
    const isSame = topic.state && identity(topic.state) === identity(state);
    topic.state = state;
    if (!isSame) for (const watcher of topic.watchers) watcher(state);
  }
}

/** A move to another coordinator is no change of holder. */
function identity({ state, holders }: LockState): string {
  return [state, ...holders.map(({ fence, path }) => fence || path)].join(" ");
}
