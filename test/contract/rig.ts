import assert from "node:assert/strict";
import { join } from "node:path";
import { connect } from "../../clients/typescript/src/index.js";
import type { Backend } from "../support/backend.js";
import { BareSession } from "../support/bare-session.js";
import { Child } from "../support/child.js";
import { startCoordinator, type CoordinatorProcess } from "../support/coordinator.js";
import { Proxy } from "../support/proxy.js";
import { ROOT } from "../support/scratch.js";
import { eventually } from "../support/waiting.js";

/** One store and two coordinators on it. The embedded store has one coordinator, which stands for both. */
export class Rig {
  backend: Backend | undefined;
  url: string | undefined;
  a!: CoordinatorProcess;
  b!: CoordinatorProcess;

  async start(backend?: Backend) {
    this.backend = backend;
    this.url = await backend?.freshUrl();
    this.a = await startCoordinator({ store: this.url });
    this.b = backend ? await startCoordinator({ store: this.url }) : this.a;
  }

  async stop() {
    await Promise.all([this.a?.stop(), this.b?.stop(), this.backend?.stop()]);
  }
}

let scenes = 0;

/** What one test uses of the rig. Everything that it makes is closed when the test ends. */
export class Scene {
  /** A lock name that no other test uses. */
  readonly name = `lock-${++scenes}.`;
  private readonly closers: (() => unknown)[] = [];

  constructor(readonly rig: Rig) {}

  async close() {
    for (const close of this.closers.reverse()) await close();
  }

  async session(on: { address: string } | { address: string }[], options = {}) {
    const addresses = [on].flat().map(({ address }) => address);
    const session = await connect(addresses, { connectTimeoutMs: 30_000, ...options });
    this.closers.push(() => void session.close());
    return session;
  }

  /** One session on each coordinator. */
  async pair() {
    return {
      alice: await this.session(this.rig.a, { owner: "alice" }),
      bob: await this.session(this.rig.b, { owner: "bob" }),
    };
  }

  bare(on: { address: string }) {
    const session = new BareSession(on.address);
    this.closers.push(() => session.close());
    return session;
  }

  async link(to: { port: number }) {
    const proxy = await Proxy.to(to.port);
    this.closers.push(() => proxy.close());
    return proxy;
  }

  /** Another coordinator on the same store, which it may reach through a link. */
  async coordinator({ via, args }: { via?: Proxy; args?: string[] } = {}) {
    const { url, backend } = this.rig;
    const store = via ? url!.replace(`127.0.0.1:${backend!.port}`, via.address) : url;
    const coordinator = await startCoordinator({ store, args });
    this.closers.push(() => coordinator.stop());
    return coordinator;
  }

  /** A client process that holds the lock. */
  async holder(on: { address: string }, acquire = {}, session = {}) {
    const plan = JSON.stringify({ address: on.address, name: this.name, acquire, session });
    const child = new Child(process.execPath, [join(ROOT, "test/contract/holder.js"), plan]);
    this.closers.push(() => child.stop());
    await child.prints(/^held/m);
    return child;
  }

  /** Makes a claim, and returns once it waits in the queue. */
  async queued(session, options = {}, names: string | string[] = this.name) {
    let granted;
    const queue = await new Promise((resolve, reject) => {
      granted = session.acquire(names, { ...options, onQueued: resolve });
      granted.then(() => reject(new Error("granted without waiting")), reject);
    });
    const waiter = { granted, queue, isGranted: false };
    granted.then(
      () => (waiter.isGranted = true),
      () => {},
    );
    return waiter;
  }

  /** The owners in the queue, holders and then waiters. */
  async owners(session, name = this.name) {
    const { holders, waiters } = await session.inspect(name);
    return [holders, waiters].map((entries) => entries.map(({ owner }) => owner));
  }

  async assertWaiting(session, ...waiters) {
    // A round trip through the store, behind any grant that was wrongly made.
    await (await session.acquire(`${this.name}barrier`)).release();
    for (const waiter of waiters) assert.equal(waiter.isGranted, false);
  }

  empty(session, name = this.name) {
    return eventually(async () => (await this.owners(session, name)).flat().length === 0, "the queue to empty");
  }
}

/** Cases by name. Each is given a Scene. */
export type Cases = Record<string, (scene: Scene, rig: Rig) => Promise<void>>;
