import { checkLayout, DEAD, type AnchorRecord, type Batch, type Driver } from "../leased/driver.js";
import type { EntryState, MarkerChange, Survey } from "../leased/driver.js";
import { FOREIGN, type Detail, type Entry, type Located, type Result, type StoreOptions } from "../store.js";
import { commit } from "./commit.js";
import { pairs } from "./dial.js";
import { decodeName, encodeName, memberOf, parseEntry, parseMember, redissonChannel } from "./keys.js";
import { KEY_LIFE } from "./prelude.js";
import { RedisServer } from "./server.js";
import type { RedisTarget } from "./url.js";

/** A list as Lua writes it in JSON. */
type List<Item> = Item[] | Record<string, never>;

function items<Item>(list: List<Item>): Item[] {
  return Array.isArray(list) ? list : [];
}

export class RedisDriver implements Driver {
  readonly limits = { batchOperations: 512, batchBytes: 1 << 20, batchesInFlight: 2, anchorBytes: 2 ** 40, anchors: 1 };
  readonly forgets = true;
  readonly poll = { minMs: 100, maxMs: 400 };
  private readonly server: RedisServer;
  private readonly prefix: string;
  private renewal = { epoch: "", startedAtMs: 0 };
  private tidying = false;

  constructor(
    target: RedisTarget,
    private readonly options: StoreOptions,
  ) {
    this.server = new RedisServer(target, options.clock);
    this.prefix = target.prefix;
  }

  async survey(): Promise<Survey> {
    const [info, [flatMarker, flatAnchors, surplus]] = await this.server.survey<[List<string>, List<string>, number]>();
    const marker = pairs(items(flatMarker));
    if (marker.has("layout")) checkLayout(marker.get("layout"));
    const epoch = marker.get("gate")?.split("@")[0];
    if (surplus !== 0 && epoch) void this.tidyUp(epoch, surplus > 0);

    const records = pairs(items(flatAnchors));
    // An anchor whose record was deleted by hand still has entries to clear away.
    for (const key of marker.keys()) {
      const id = /^batch:(.*)/.exec(key)?.[1];
      if (id && !records.has(id)) records.set(id, `0 ${DEAD}`);
    }
    const anchors = Array.from(records, ([id, record]): AnchorRecord => {
      const [timeoutMs, beats] = record.split(" ");
      return { id, timeoutMs: Number(timeoutMs), beats: Number(beats) };
    });
    return {
      server: info.get("run_id")!,
      promotion: info.get("master_replid2")?.replace(/^0+$/, "") ?? "",
      marker: marker.get("state") ?? "",
      counter: Number(marker.get("counter") ?? 0),
      anchors,
    };
  }

  async replaceMarker(change: MarkerChange): Promise<void> {
    await this.server.run("", "replaceMarker", { ...change, base: String(change.base) });
  }

  async createAnchor(epoch: string, anchor: string, timeoutMs: number): Promise<void> {
    await this.server.run(epoch, "createAnchor", { anchor, timeoutMs });
  }

  /** A beat vouches for the plain keys too, so it first sees to it that they all outlive the anchor's timeout. */
  async beat(epoch: string, anchor: string): Promise<boolean> {
    const nowMs = this.options.clock.now();
    const dueMs = this.renewal.startedAtMs + this.options.anchorTimeoutMs * (KEY_LIFE - 1.25);
    if (this.renewal.epoch !== epoch || nowMs > dueMs) {
      let after: string | false = "";
      while (after !== false) after = await this.server.run<string | false>(epoch, "renewKeys", after);
      this.renewal = { epoch, startedAtMs: nowMs };
    }
    return this.server.run(epoch, "beat", anchor, true);
  }

  async reap(epoch: string, anchor: string, beats?: number): Promise<void> {
    if (!(await this.server.run(epoch, "condemn", { anchor, beats }))) return;
    await this.scan(epoch, false);
    await this.server.run(epoch, "forgetAnchor", anchor);
  }

  commit(epoch: string, batch: Batch): Promise<Result[]> {
    return commit(batch, this.prefix, (input) => this.server.run(epoch, "commit", input));
  }

  async read(epoch: string, names: readonly string[]): Promise<Entry[][]> {
    const queues = await this.server.run<List<List<string>>>(epoch, "read", names.map(encodeName));
    return items(queues).map((members) => items(members).map(parseEntry));
  }

  async describe(epoch: string, entries: readonly Located[]): Promise<(Detail | undefined)[]> {
    const found = await this.server.run<(false | [string, string?])[]>(epoch, "describe", entries.map(memberOf));
    return found.map((fields, index) => {
      if (!fields) return undefined;
      const [record, note] = fields;
      const [head, base] = /^\S+ (\S+) /.exec(record)!;
      const detail = { fence: BigInt(base!) + BigInt(entries[index]!.place), data: record.slice(head.length) };
      return note === undefined ? detail : { ...detail, note };
    });
  }

  states(epoch: string, entries: readonly Located[]): Promise<EntryState[]> {
    return this.server.run(epoch, "states", entries.map(memberOf));
  }

  disturbances(epoch: string): Promise<string> {
    return this.server.run(epoch, "disturbances", 0);
  }

  async list(epoch: string, prefix: string, after: string, limit: number): Promise<string[]> {
    const [start, past] = [encodeName(prefix), after && `${encodeName(after)}!`];
    const from = Buffer.compare(Buffer.from(start), Buffer.from(past)) > 0 ? start : past;
    const names = await this.server.run<List<string>>(epoch, "list", { from, prefix: start, limit });
    return items(names).map((name) => decodeName(name));
  }

  async listPins(epoch: string): Promise<Located[]> {
    return items(await this.server.run<List<string>>(epoch, "listPins", 0)).map(parseMember);
  }

  /** The arguments for ZRANGEBYLEX of a queue, or for ZREM of an entry. */
  locate(name: string, entry?: Entry): string {
    const queues = `${this.server.root}queues`;
    if (!entry) return `${queues} "[${encodeName(name)} " "(${encodeName(name)}!"`;
    return entry.id.startsWith(FOREIGN) ? this.prefix + name : `${queues} "${memberOf({ ...entry, name })}"`;
  }

  listen(onChanged: (place: number) => void): void {
    this.server.subscriber.listen(this.server.channel, (places) => {
      for (const place of places.split(" ")) onChanged(Number(place));
    });
  }

  listenForeign(name: string, onReleased: () => void): () => void {
    return this.server.subscriber.listen(redissonChannel(this.prefix + name), onReleased);
  }

  close(): void {
    this.server.close();
  }

  /** Finishes what a delete by hand began. */
  private async tidyUp(epoch: string, queues: boolean): Promise<void> {
    if (this.tidying) return;
    this.tidying = true;
    // After a failure, the next survey still finds the store untidy.
    await this.scan(epoch, queues).catch(() => {});
    this.tidying = false;
  }

  private async scan(epoch: string, queues: boolean): Promise<void> {
    let cursor = "0";
    do cursor = await this.server.run<string>(epoch, "tidy", { cursor, queues });
    while (cursor !== "0");
  }
}
