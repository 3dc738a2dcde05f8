import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { promisify } from "node:util";
import type { Client } from "node-zookeeper-client";
import type { Append, Located, Result } from "../../../src/stores/store.js";
import { eventually } from "../../support/waiting.js";
import { byHand, rootOf, type ZooKeeperBackend } from "../../support/zookeeper.js";
import { Party, throughProxy } from "../leased/rig.js";

export { open, Party, refuses, retried } from "../leased/rig.js";

/** For the tests that wait for a timeout, or for the watchdog. */
export const BRIEF = { anchorTimeoutMs: 5000 };

/** One test's empty store on a shared server. */
export class Site {
  readonly root: string;

  constructor(
    readonly t: TestContext,
    readonly backend: ZooKeeperBackend,
    readonly url: string,
  ) {
    this.root = rootOf(url);
  }

  party(options = {}, url = this.url) {
    return Party.on(this.t, url, options);
  }

  async proxied(options = {}, direct = this.url) {
    const { proxy, url } = await throughProxy(this.t, this.backend, direct);
    return { proxy, party: await this.party(options, url) };
  }

  /** Another ZooKeeper client. */
  byHand<T>(work: (client: Client) => Promise<T>) {
    return byHand(`127.0.0.1:${this.backend.port}`, work);
  }

  /** Calls one method of that client. */
  call(method: string, ...args: unknown[]) {
    return this.byHand((client) => promisify(client[method]).call(client, ...args));
  }

  leaves(...names: string[]) {
    const expected = String(names.map((name) => `${this.root}/${name}`).sort());
    const matches = async () => String((await this.backend.leftovers(this.url)).sort()) === expected;
    return eventually(matches, `only [${names}] to be left`, 60_000);
  }
}

export type Cases = Record<string, (site: Site) => Promise<void>>;

export function append(name: string, id = "x", data = ""): Append {
  return { kind: "append", names: [name], id, data };
}

export function placed(result: Result) {
  assert(result.kind === "placed", `${result.kind}: ${"message" in result && result.message}`);
  return { fence: result.fence, ...result.placements[0]! };
}

export async function appendAll(party: Party, names: string[]): Promise<Located[]> {
  const results = await party.anchor.commit(names.map((name) => append(name)));
  return names.map((name, i) => ({ name, id: "x", place: placed(results[i]!).place }));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
