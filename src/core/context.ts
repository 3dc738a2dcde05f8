import { ChurnMap } from "../../clients/typescript/src/protocol/churn-map.js";
import type { Clock } from "../../clients/typescript/src/protocol/clock.js";
import type { Log } from "../stores/store.js";
import { Guard } from "./guard.js";
import type { Limits } from "./limits.js";
import { Pins } from "./pins.js";
import type { Observer, StorePort } from "./ports.js";
import { Queue } from "./queue.js";

export interface CoreOptions {
  /** This coordinator's name, for people to read. */
  readonly name: string;
  readonly clock: Clock;
  readonly store: StorePort;
  readonly log: Log;
  readonly limits: Limits;
  readonly observer: Observer;
  /** Makes a secret that nobody can guess. */
  readonly newToken: () => Uint8Array;
}

/** What all the sessions and claims of one coordinator share. */
export class Context {
  readonly name: string;
  readonly clock: Clock;
  readonly store: StorePort;
  readonly log: Log;
  readonly limits: Limits;
  readonly observer: Observer;
  readonly pins: Pins;
  readonly guard: Guard;
  readonly queues = new ChurnMap<string, Queue>();
  readonly claimsByAccount = new Map<string, number>();
  /** Claims that haven't left the store yet, and how many of them hold. */
  readonly counts = { claims: 0, holders: 0 };
  isRefusingClaims = false;

  constructor(options: CoreOptions) {
    this.name = options.name;
    this.clock = options.clock;
    this.store = options.store;
    this.log = options.log;
    this.limits = options.limits;
    this.observer = options.observer;
    this.pins = new Pins(this.store, this.clock);
    this.guard = new Guard(this.clock);
  }

  join(name: string): Queue {
    let queue = this.queues.get(name);
    if (!queue) this.queues.set(name, (queue = new Queue(name, this.store, this.clock)));
    queue.users++;
    return queue;
  }

  part(queue: Queue): void {
    if (--queue.users > 0) return;
    queue.close();
    this.queues.delete(queue.name);
  }

  /** Counts a claim in (1) or out (-1). */
  tally(account: string | undefined, change: 1 | -1): void {
    this.counts.claims += change;
    if (account !== undefined) this.claimsByAccount.set(account, (this.claimsByAccount.get(account) ?? 0) + change);
  }
}
