import { LockError } from "../../../clients/typescript/src/protocol/errors.js";
import type { EntryInfo, Inspection, LockPage } from "../../../clients/typescript/src/protocol/messages.js";
import type { Coordinator } from "../../core/coordinator.js";
import { checkName, checkText, invalid, MAX_LABEL_BYTES, MAX_NAME_BYTES, type Refusal } from "../../core/limits.js";
import type { Gateway } from "../../stores/gateway.js";
import type { Log } from "../../stores/store.js";
import type { Caller } from "../access/keyring.js";
import type { ServerLimits } from "../limits.js";
import { Inspector } from "./inspector.js";
import { Lane } from "./lane.js";
import { Revoker, type RevokeOrder } from "./revoker.js";
import { Watchers } from "./watchers.js";

const STORE_UNAVAILABLE: Refusal = { reason: "STORE_UNAVAILABLE", message: "the coordinator can't reach its store" };
const BAD_FENCE = invalid("a fence is above 0");

export interface Asker {
  readonly caller: Caller;
  /** Tells callers apart when there are no keys. */
  readonly connection: string;
  /** Nobody waits for the answer any more. */
  isGone(): boolean;
}

/** The questions that need no session, for gRPC and the dashboard alike: checked, authorized and paced. */
export class Queries {
  readonly watchers: Watchers;
  private readonly inspector: Inspector;
  private readonly revoker: Revoker;
  /** Apart, so that a flood of lists delays no check, and no flood of reads delays a revoke. */
  private readonly lanes = { list: new Lane(2), read: new Lane(8), revoke: new Lane(8) };
  private readonly unanswered = new Map<string, number>();

  constructor(
    private readonly gateway: Gateway,
    coordinator: Coordinator,
    private readonly limits: ServerLimits,
    private readonly log: Log,
  ) {
    this.inspector = new Inspector(gateway, coordinator);
    this.revoker = new Revoker(gateway, coordinator, this.inspector, log);
    this.watchers = new Watchers(gateway, this.inspector);
  }

  /** A prefix that is wider than the caller's rights lists the part that it may read. */
  async list(asker: Asker, prefix: string, pageSize: number, pageToken: string): Promise<LockPage> {
    throwIf(checkText("a prefix", prefix, MAX_NAME_BYTES, "INVALID_NAME"));
    const prefixes = asker.caller.readableWithin(prefix);
    if (prefixes.length === 0) {
      const message = `this API key may not read any name that starts with ${JSON.stringify(prefix)}`;
      throw new LockError("PERMISSION_DENIED", message);
    }
    return this.ask(asker, "list", () => this.inspector.list(prefixes, pageSize, pageToken));
  }

  async inspect(asker: Asker, name: string): Promise<Inspection> {
    throwIf(checkName(name) ?? asker.caller.check("read", name));
    return this.ask(asker, "read", () => this.inspector.inspect(name));
  }

  async check(asker: Asker, name: string, fence: bigint): Promise<boolean> {
    throwIf(checkName(name) ?? asker.caller.check("read", name) ?? (fence > 0n ? undefined : BAD_FENCE));
    return this.ask(asker, "read", () => this.inspector.check(name, fence));
  }

  async revoke(asker: Asker, order: RevokeOrder): Promise<EntryInfo[]> {
    const { name, fence, who, why } = order;
    throwIf(checkName(name) ?? asker.caller.check("revoke", name) ?? (fence < 0n ? BAD_FENCE : undefined));
    throwIf(checkText("who", who, MAX_LABEL_BYTES) ?? checkText("why", why, MAX_LABEL_BYTES));
    return this.ask(asker, "revoke", () => this.revoker.revoke({ ...order, account: asker.caller.account }));
  }

  /** Why the caller can't start to watch this name. */
  checkWatch(caller: Caller, name: string): Refusal | undefined {
    const refusal = checkName(name) ?? caller.check("read", name);
    if (refusal || this.watchers.count < this.limits.watchers) return refusal;
    const message = `the coordinator already has ${this.limits.watchers} watchers; add another or raise --max-watchers`;
    return { reason: "OVERLOADED", message };
  }

  /** Runs a scan of the coordinator's own memory as a query, but whether or not the store is in reach. */
  scan<T>(asker: Asker, task: () => T): Promise<T> {
    return this.pace(asker, "list", async () => task());
  }

  private ask<T>(asker: Asker, lane: keyof Queries["lanes"], task: () => Promise<T>): Promise<T> {
    if (!this.gateway.isHealthy) throwIf(STORE_UNAVAILABLE);
    return this.pace(asker, lane, task).catch((error: unknown) => {
      if (error instanceof LockError) throw error;
      this.log.debug("a query failed", { error: String(error) });
      throw new LockError(STORE_UNAVAILABLE.reason, STORE_UNAVAILABLE.message);
    });
  }

  private async pace<T>(asker: Asker, lane: keyof Queries["lanes"], task: () => Promise<T>): Promise<T> {
    const who = `${lane} ${asker.caller.account ?? asker.connection}`;
    const count = this.unanswered.get(who) ?? 0;
    if (count >= this.limits.queries)
      throw new LockError("OVERLOADED", `${count} such queries are unanswered; retry later or raise --max-queries`);
    this.unanswered.set(who, count + 1);
    try {
      return await this.lanes[lane].run(who, async () => {
        if (asker.isGone()) throw new LockError("CANCELLED", "the caller has gone");
        return task();
      });
    } finally {
      const left = (this.unanswered.get(who) ?? 1) - 1;
      if (left > 0) this.unanswered.set(who, left);
      else this.unanswered.delete(who);
    }
  }
}

export function throwIf(refusal: Refusal | undefined): void {
  if (refusal) throw new LockError(refusal.reason, refusal.message);
}
