import { LockError } from "../../../clients/typescript/src/protocol/errors.js";
import type { EntryInfo } from "../../../clients/typescript/src/protocol/messages.js";
import type { Coordinator } from "../../core/coordinator.js";
import type { Outcome } from "../../core/ports.js";
import type { Gateway } from "../../stores/gateway.js";
import { FOREIGN, type Log, type Operation } from "../../stores/store.js";
import type { Inspector, Standing } from "./inspector.js";

export interface RevokeOrder {
  readonly name: string;
  /** 0 for every holder. */
  readonly fence: bigint;
  readonly force: boolean;
  readonly who: string;
  readonly why: string;
  /** The name of the caller's API key, for the log. */
  readonly account?: string | undefined;
}

/** Takes locks from their holders through the store, so that it works from any coordinator. */
export class Revoker {
  constructor(
    private readonly gateway: Gateway,
    private readonly coordinator: Coordinator,
    private readonly inspector: Inspector,
    private readonly log: Log,
  ) {}

  async revoke(order: RevokeOrder): Promise<EntryInfo[]> {
    const { name, force, who, why, account } = order;
    const holders = await this.inspector.holders(name, order.fence);
    if (holders.some(({ entries }) => entries[0]?.id.startsWith(FOREIGN))) {
      throw new LockError(
        "STORE_REFUSED",
        `${JSON.stringify(name)} is held through another lock library, which Tenure never overrules`,
      );
    }
    // What only lingers has no holder to tell.
    const targets = holders.filter(({ info }) => force || !info.lingering);
    for (const { info } of targets) {
      this.log.warn(force ? "revoking a lock by force" : "revoking a lock", {
        name,
        fence: info.fence,
        holder: info.owner,
        who,
        why,
        account,
      });
    }
    await Promise.all(targets.map((target) => this.apply(order, target)));
    this.coordinator.recheck(name);
    return targets.map(({ info }) => ({ ...info, revoked: true }));
  }

  /** A holder may move, or gain a pin, at the same moment. Its fence finds it again. */
  private async apply(order: RevokeOrder, { info, entries }: Standing): Promise<void> {
    const { name, force, who, why } = order;
    const note = `revoked by ${who || "an operator"}${why && `: ${why}`}`;
    const outcomes = await Promise.all(
      entries.map((each) => {
        const entry = { ...each, name };
        return this.submit(force ? { kind: "remove", entry } : { kind: "mark", entry, note });
      }),
    );
    for (const outcome of outcomes)
      if (outcome.kind === "refused") throw new LockError("STORE_REFUSED", outcome.message);
    if (outcomes.every(({ kind }) => kind === "done")) return;
    const [again] = await this.inspector.holders(name, info.fence);
    if (again) await this.apply(order, again);
  }

  private submit(operation: Operation): Promise<Outcome> {
    return new Promise((resolve) => this.gateway.submit(operation, undefined, resolve));
  }
}
