import type { Client, MethodDefinition } from "@grpc/grpc-js";
import type { tenure } from "./gen/locks.js";
import { Channels, parseAddresses, statusError, type Credentials } from "./grpc/channel.js";
import { watchStates } from "./grpc/watch.js";
import { checkName, defaultOwner, whole } from "./options.js";
import { LockError, type Reason } from "./protocol/errors.js";
import type { EntryInfo, Inspection, LockPage, LockState, LockSummary, Revocation } from "./protocol/messages.js";
import { locksService } from "./protocol/service.js";
import { decodeEntry, toLong } from "./protocol/wire.js";

const CALL_TIMEOUT_MS = 8000;
/** Failures of one coordinator, which another may not share. */
const LOCAL: readonly Reason[] = ["UNREACHABLE", "STORE_UNAVAILABLE", "OVERLOADED", "SHUTTING_DOWN"];

export interface ListOptions {
  /** Up to 1,000; 100 by default. */
  readonly pageSize?: number | undefined;
  readonly pageToken?: string | undefined;
}

/** The calls that need no session. Each goes to the first coordinator that answers. */
export class Admin {
  protected readonly addresses: readonly string[];
  protected readonly channels: Channels;
  private readonly clients = new Map<string, Client>();
  private readonly watches = new Set<AbortController>();
  private preferred = 0;

  constructor(servers: string | readonly string[], credentials: Credentials = {}) {
    this.addresses = parseAddresses(servers);
    this.channels = new Channels(credentials);
  }

  /** One page of the names that have a holder or a waiter. */
  async listPage(prefix = "", { pageSize, pageToken }: ListOptions = {}): Promise<LockPage> {
    const request = {
      prefix: checkName(prefix),
      pageSize: whole("pageSize", pageSize, 0),
      pageToken: String(pageToken ?? ""),
    };
    const page = await this.ask(locksService.List, request);
    const locks = (page.locks as tenure.v1.LockSummary[]).map(({ name, holderCount, waiterCount, holder }) => {
      return { name, holderCount, waiterCount, holder: holder ? decodeEntry(holder) : undefined };
    });
    return { locks, nextPageToken: page.nextPageToken };
  }

  /** Every name with this prefix that has a holder or a waiter. */
  async *list(prefix = ""): AsyncGenerator<LockSummary, void> {
    let pageToken = "";
    do {
      const page = await this.listPage(prefix, { pageSize: 1000, pageToken });
      yield* page.locks;
      pageToken = page.nextPageToken;
    } while (pageToken);
  }

  async inspect(name: string): Promise<Inspection> {
    const queue = await this.ask(locksService.Inspect, { name: checkName(name) });
    const { holderCount, waiterCount, path } = queue;
    return {
      holders: queue.holders.map(decodeEntry),
      waiters: queue.waiters.map(decodeEntry),
      holderCount,
      waiterCount,
      path,
    };
  }

  /** Whether the fence belongs to a present holder. The answer can be stale on arrival, so it can't guard a write. */
  async check(name: string, fence: bigint): Promise<boolean> {
    const request = { name: checkName(name), fence: toLong(checkFence(fence)) };
    return (await this.ask(locksService.Check, request)).current;
  }

  /** Takes the lock from its holders, and returns those that it applied to. */
  async revoke(name: string, { fence, force, why, who = defaultOwner() }: Revocation = {}): Promise<EntryInfo[]> {
    const request = {
      name: checkName(name),
      force,
      why: String(why ?? ""),
      who: String(who ?? ""),
      fence: toLong(fence === undefined ? 0n : checkFence(fence)),
    };
    // Without a fence, a second try could hit the next holder. So a harmless call picks the coordinator.
    if (fence === undefined && this.addresses.length > 1) await this.check(name, 1n).catch(() => {});
    const tries = fence === undefined ? 1 : this.addresses.length;
    return (await this.ask(locksService.Revoke, request, tries)).revoked.map(decodeEntry);
  }

  /** Who holds the name: now, and after each change. It says `unknown` while it reconnects, and ends with `signal`. */
  async *watch(name: string, { signal }: { signal?: AbortSignal | undefined } = {}): AsyncGenerator<LockState, void> {
    if (signal?.aborted) return;
    const watch = new AbortController();
    this.watches.add(watch);
    signal?.addEventListener("abort", () => watch.abort(), { signal: watch.signal });
    try {
      yield* watchStates(this.channels, this.addresses, checkName(name), watch.signal);
    } finally {
      watch.abort();
      this.watches.delete(watch);
    }
  }

  async close(): Promise<void> {
    for (const watch of this.watches) watch.abort();
    for (const client of this.clients.values()) client.close();
    this.clients.clear();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  private async ask<Request, Response>(
    method: Pick<MethodDefinition<Request, Response>, "path" | "requestSerialize" | "responseDeserialize">,
    request: Request,
    tries = this.addresses.length,
  ): Promise<Response> {
    const turn = this.preferred;
    const address = this.addresses[turn] as string;
    const client = this.clients.get(address) ?? this.channels.open(address);
    this.clients.set(address, client);
    try {
      return await new Promise<Response>((resolve, reject) => {
        const { path, requestSerialize, responseDeserialize } = method;
        const limit = { deadline: Date.now() + CALL_TIMEOUT_MS };
        client.makeUnaryRequest(
          path,
          requestSerialize,
          responseDeserialize,
          request,
          this.channels.metadata(),
          limit,
          (error, response) =>
            error ? reject(statusError(address, error, "UNREACHABLE")) : resolve(response as Response),
        );
      });
    } catch (error) {
      if (!(error instanceof LockError && LOCAL.includes(error.reason))) throw error;
      // A failed channel backs off for ever longer, where a new one dials at once.
      if (this.clients.get(address) === client) this.clients.delete(address);
      client.close();
      this.preferred = (turn + 1) % this.addresses.length;
      if (tries === 1) throw error;
      return this.ask(method, request, tries - 1);
    }
  }
}

function checkFence(fence: bigint): bigint {
  if (typeof fence === "bigint" && fence > 0n && fence < 2n ** 63n) return fence;
  throw new LockError("INVALID_ARGUMENT", `a fence is a bigint from 1 to 2^63 - 1, not ${fence}`);
}
