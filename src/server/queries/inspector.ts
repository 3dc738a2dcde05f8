import { setTimeout as sleep } from "node:timers/promises";
import { LockError } from "../../../clients/typescript/src/protocol/errors.js";
import type {
  EntryInfo,
  Inspection,
  LockPage,
  LockSummary,
} from "../../../clients/typescript/src/protocol/messages.js";
import type { Coordinator } from "../../core/coordinator.js";
import { principal, storedInfo } from "../../core/describe.js";
import { parseData } from "../../core/entry-format.js";
import { Line, type Slot } from "../../core/line.js";
import type { Gateway } from "../../stores/gateway.js";
import type { Entry, Store } from "../../stores/store.js";
import { SharedReads } from "./shared-reads.js";

const INSPECTED_ENTRIES = 500;
const DEFAULT_PAGE = 100;
const MAX_PAGE = 1000;
/** After a local handoff the store shows the last holder until its delete commits. */
const HANDOFF_PAUSES_MS = [5, 25, 120];

/** A claim in a queue, with its entries there. */
export interface Standing {
  readonly info: EntryInfo;
  readonly entries: readonly Entry[];
}

export interface Snapshot {
  readonly entries: readonly Entry[];
  readonly holders: readonly Standing[];
  readonly waiters: readonly Standing[];
  readonly holderCount: number;
  readonly waiterCount: number;
  /** A claim has its turn here and waits for another of its names, so it can come to hold with no change here. */
  readonly isPoised: boolean;
}

/** Answers questions about queues from the store, so that every coordinator gives the same answers. */
export class Inspector {
  private readonly store: Store;
  private readonly queues = new SharedReads(async (name) => judge(await this.store.read(name)));

  constructor(
    gateway: Gateway,
    private readonly coordinator: Coordinator,
  ) {
    this.store = gateway.store;
  }

  async inspect(name: string): Promise<Inspection> {
    await this.store.sync();
    const { holders, waiters, holderCount, waiterCount } = await this.snapshot(name, INSPECTED_ENTRIES, true);
    const infos = (standings: readonly Standing[]): EntryInfo[] => standings.map(({ info }) => info);
    return {
      holders: infos(holders),
      waiters: infos(waiters),
      holderCount,
      waiterCount,
      path: this.store.locate(name),
    };
  }

  /** `prefixes` are sorted and don't overlap. A page token holds a name that starts with one of them. */
  async list(prefixes: readonly string[], pageSize: number, pageToken: string): Promise<LockPage> {
    if (pageSize > MAX_PAGE)
      throw new LockError("INVALID_ARGUMENT", `page_size is at most ${MAX_PAGE}, not ${pageSize}`);
    const after = Buffer.from(pageToken, "base64url").toString();
    const first = after === "" ? 0 : prefixes.findIndex((prefix) => after.startsWith(prefix));
    if (toToken(after) !== pageToken || first < 0)
      throw new LockError("INVALID_ARGUMENT", "page_token is not from an earlier page");
    const size = pageSize || DEFAULT_PAGE;
    await this.store.sync();
    const names: string[] = [];
    for (const [i, prefix] of prefixes.slice(first).entries())
      if (names.length < size)
        names.push(...(await this.store.list(prefix, i === 0 ? after : "", size - names.length)));
    const locks = await Promise.all(
      names.map(async (name): Promise<LockSummary> => {
        const { holders, holderCount, waiterCount } = await this.snapshot(name, 1);
        return { name, holderCount, waiterCount, holder: holders[0]?.info };
      }),
    );
    return {
      locks: locks.filter((lock) => lock.holderCount + lock.waiterCount > 0),
      nextPageToken: names.length < size ? "" : toToken(names.at(-1) as string),
    };
  }

  async check(name: string, fence: bigint): Promise<boolean> {
    const [holder] = await this.holders(name, fence);
    return holder !== undefined && !holder.info.lingering && !holder.info.revoked;
  }

  /** The present holders, or with a fence above 0 only the one that has it. */
  async holders(name: string, fence: bigint): Promise<readonly Standing[]> {
    for (let round = 0; ; round++) {
      await this.store.sync();
      const { holders, waiterCount } = await this.snapshot(name, Infinity);
      const found = fence === 0n ? holders : holders.filter(({ info }) => info.fence === fence);
      const mayBeNext = waiterCount > 0 && holders.every(({ info }) => info.fence < fence);
      if (found.length > 0 || !mayBeNext || round === HANDOFF_PAUSES_MS.length) return found;
      await sleep(HANDOFF_PAUSES_MS[round]);
    }
  }

  /** A queue, with the details of up to `most` claims from its front. */
  async snapshot(name: string, most: number, withWaiters = false): Promise<Snapshot> {
    for (let round = 0; ; round++) {
      const { entries, line } = await this.queues.get(name);
      const slots = [...line.slots()].slice(0, withWaiters ? most : Math.min(most, line.holderCount));
      const details = slots.length > 0 ? await this.store.describe(name, slots.map(principal)) : [];
      // A holder that left or moved between the two calls would make the name look free.
      if (round < 3 && slots.some((slot, i) => slot.isAdmitted && !details[i])) continue;
      const heldTimes = this.coordinator.heldTimes(name);
      const holders: Standing[] = [];
      const waiters: Standing[] = [];
      let poised = 0;
      for (const [i, slot] of slots.entries()) {
        const entry = principal(slot);
        const detail = details[i];
        if (!detail) continue;
        const info = {
          ...storedInfo(name, entry, this.store.locate(name, entry), detail),
          heldMs: heldTimes.get(detail.fence),
        };
        const others = parseData(entry.id, detail.data).names?.filter((other) => other !== name) ?? [];
        const isPoised = slot.isAdmitted && !info.lingering && (await this.isBlocked(entry.id, others));
        if (isPoised) poised++;
        (slot.isAdmitted && !isPoised ? holders : waiters).push({ info, entries: slot.strangers });
      }
      const holderCount = line.holderCount - poised;
      return { entries, holders, waiters, holderCount, waiterCount: line.length - holderCount, isPoised: poised > 0 };
    }
  }

  private async isBlocked(id: string, names: readonly string[]): Promise<boolean> {
    const queues = await Promise.all(names.map((name) => this.queues.get(name)));
    const isWaitingIn = (slot: Slot): boolean => !slot.isAdmitted && slot.strangers.some((entry) => entry.id === id);
    return queues.some(({ line }) => [...line.slots()].some(isWaitingIn));
  }
}

function judge(entries: readonly Entry[]): { entries: readonly Entry[]; line: Line } {
  const line = Line.of(entries);
  while (line.admitNext());
  return { entries, line };
}

function toToken(name: string): string {
  return Buffer.from(name).toString("base64url");
}
