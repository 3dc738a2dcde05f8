import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "node:test";
import { systemClock } from "../../../clients/typescript/src/protocol/clock.js";
import { openStore } from "../../../src/stores/open.js";
import type { Anchor, Condition, Located, Store, StoreOptions } from "../../../src/stores/store.js";
import type { Backend } from "../../support/backend.js";
import { Proxy } from "../../support/proxy.js";
import { CACHE, scratchDir } from "../../support/scratch.js";
import { eventually } from "../../support/waiting.js";

/** Long enough that no pause of a busy machine ends an anchor. */
const PATIENT_MS = 60_000;
/** For the tests that wait for an anchor's timeout. */
export const BRIEF = { anchorTimeoutMs: 1_500 };

export async function open(t: TestContext, url: string, options: Partial<StoreOptions> = {}) {
  const log = { debug() {}, info() {}, warn() {}, error() {} };
  const defaults = { clock: systemClock, log, anchorTimeoutMs: PATIENT_MS, fenceFloor: 0n };
  const store = await openStore(url, "", { ...defaults, ...options });
  t.after(() => store.close());
  return store;
}

/** What a coordinator has: a store, and an anchor on it. */
export class Party {
  ended = false;
  anchor!: Anchor;
  private appends = 0;

  constructor(readonly store: Store) {}

  static async on(t: TestContext, url: string, options?: Partial<StoreOptions>) {
    return new Party(await open(t, url, options)).reopen();
  }

  async reopen() {
    this.anchor = await retried(() => this.store.openAnchor(() => (this.ended = true)));
    this.ended = false;
    return this;
  }

  async append(name: string, data = "") {
    const id = `e${++this.appends}`;
    const [result] = await this.anchor.commit([{ kind: "append", names: [name], id, data }]);
    assert(result.kind === "placed", JSON.stringify(result.kind === "placed" || result));
    const [{ place, previous }] = result.placements;
    return { name, id, place, previous, fence: result.fence };
  }

  async remove(entry: Located) {
    return (await this.anchor.commit([{ kind: "remove", entry }]))[0].kind;
  }

  async places(name: string) {
    return (await retried(() => this.store.read(name))).map(({ place }) => place);
  }

  hinted(name: string, until: Condition["until"], ...entries: Condition["entries"]) {
    return new Promise<void>((resolve) => this.store.watch({ name, until, entries }, resolve));
  }
}

/** As the layer above a store does with every call. */
export async function retried<T>(call: () => Promise<T>) {
  let failure: unknown;
  const attempt = () =>
    call().then(
      (value) => ({ value }),
      (error) => void (failure = error),
    );
  const result = await eventually(attempt, "a call to succeed").catch(() => Promise.reject(failure));
  return result!.value;
}

export async function throughProxy(t: TestContext, backend: Backend, url: string) {
  const proxy = await Proxy.to(backend.port);
  t.after(() => proxy.close());
  return { proxy, url: url.replace(`127.0.0.1:${backend.port}`, proxy.address) };
}

/** The environment that gives one server a wall clock of its own, and the way to step it. */
export function steppedClock() {
  const file = join(scratchDir("clock"), "offset");
  const step = (offset: string) => {
    writeFileSync(`${file}.new`, `${offset}\n`);
    renameSync(`${file}.new`, file);
  };
  step("+0");
  // With libc's malloc ahead of jemalloc's, which deadlocks with libfaketime at start.
  const preload = `${join(CACHE, "lib/libfaketime.so")} libc.so.6`;
  const env = { LD_PRELOAD: preload, FAKETIME_TIMESTAMP_FILE: file, FAKETIME_CACHE_DURATION: "1" };
  return { env: { ...env, FAKETIME_DONT_FAKE_MONOTONIC: "1", FAKETIME_FORCE_MONOTONIC_FIX: "0" }, step };
}

/** A certificate that is its own authority, for 127.0.0.1 and not for localhost. */
export function certificate() {
  const dir = scratchDir("tls");
  const [cert, key] = [join(dir, "cert.pem"), join(dir, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=store".split(" ");
  execFileSync("openssl", [...request, "-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key], {
    stdio: "pipe",
  });
  return { cert, key };
}

/** Opening must fail with one line that matches and holds no password. Every password in these tests has "s3cret". */
export async function refuses(t: TestContext, url: string, message: RegExp, options?: Partial<StoreOptions>) {
  await assert.rejects(open(t, url, options), (error: Error) => {
    assert.match(error.message, message);
    assert.doesNotMatch(error.message, /s3cret|\n/);
    return true;
  });
}
