import { Admin } from "./admin.js";
import { grpcDial } from "./grpc/dial.js";
import { Claims } from "./lease/claims.js";
import { cancelled, Holding, type Lock } from "./lock.js";
import { positiveMs, toAcquire, toOpen, type AcquireOptions, type ConnectOptions } from "./options.js";
import { systemClock, type Clock } from "./protocol/clock.js";
import { LockError } from "./protocol/errors.js";
import type { EntryInfo } from "./protocol/messages.js";

const CONNECT_TIMEOUT_MS = 5000;

/** A message goes after the immediates that the same callback sets, so that their commands share it. */
const clock: Clock = { ...systemClock, soon: (task) => process.nextTick(setImmediate, task) };

type Names = string | readonly string[];
type Work<T> = (lock: Lock) => T | Promise<T>;

/** `none` means that nobody leads; `unknown`, that the coordinators or their store can't be reached. */
export type Leadership =
  { readonly state: "leader"; readonly leader: EntryInfo } | { readonly state: "none" | "unknown" };

/** Opens a session on the first of these coordinators that answers. */
export function connect(servers: string | readonly string[], options: ConnectOptions = {}): Promise<Session> {
  return Session.open(servers, options);
}

/** A client's presence. It outlives a broken stream: new claims open another. */
export class Session extends Admin {
  private readonly claims: Claims;
  private closing: Promise<void> | undefined;

  private constructor(servers: string | readonly string[], options: ConnectOptions) {
    super(servers, options);
    const dial = grpcDial(this.channels);
    this.claims = new Claims({
      clock,
      random: Math.random,
      dial,
      addresses: this.addresses,
      open: toOpen(options),
    });
  }

  static async open(servers: string | readonly string[], options: ConnectOptions): Promise<Session> {
    const session = new Session(servers, options);
    const timeoutMs = positiveMs("connectTimeoutMs", options.connectTimeoutMs ?? CONNECT_TIMEOUT_MS);
    return new Promise((resolve, reject) => {
      session.claims.connect(timeoutMs, (error) => (error ? reject(error) : resolve(session)));
    });
  }

  /** The coordinator in use, if there is one now. */
  get address(): string | undefined {
    return this.claims.link.address;
  }

  /** The same for all coordinators that share a store. */
  get storeId(): string {
    return this.claims.link.opened?.storeId ?? "";
  }

  /** Waits for the lock, without limit unless told. Several names are taken all together or not at all. */
  acquire(names: Names, options: AcquireOptions = {}): Promise<Lock> {
    return this.hold(names, options);
  }

  /** Like `acquire`, but null when the lock is busy. It doesn't wait unless given `waitMs`. */
  async tryAcquire(names: Names, options: AcquireOptions = {}): Promise<Lock | null> {
    try {
      return await this.hold(names, { ...options, waitMs: options.waitMs ?? 0 });
    } catch (error) {
      if (error instanceof LockError && error.reason === "BUSY") return null;
      throw error;
    }
  }

  /**
   * Runs `work` under the lock and then releases it. Rejects with the code LOCK_LOST if the lock was lost while `work`
   * ran, and NOT_ACQUIRED if `work` never ran.
   */
  withLock<T>(names: Names, work: Work<T>): Promise<T>;
  withLock<T>(names: Names, options: AcquireOptions, work: Work<T>): Promise<T>;
  async withLock<T>(names: Names, ...rest: [Work<T>] | [AcquireOptions, Work<T>]): Promise<T> {
    const [options, work] = rest.length === 1 ? [{}, rest[0]] : rest;
    const lock = await this.hold(names, options);
    const early = lock.loss;
    try {
      if (early) throw new LockError(early.reason, early.message);
      const result = await work(lock);
      if (lock.loss) throw lock.loss;
      return result;
    } catch (cause) {
      const { loss } = lock;
      if (early || !loss || loss === cause) throw cause;
      throw new LockError(loss.reason, loss.message, { code: "LOCK_LOST", cause });
    } finally {
      await lock.release();
    }
  }

  /** Waits to become the leader, which shows `value` to observers. Lead until the signal aborts; release to resign. */
  campaign(
    name: string,
    value: string,
    options: Pick<AcquireOptions, "waitMs" | "signal" | "maxHoldMs" | "onQueued"> = {},
  ): Promise<Lock> {
    return this.hold(name, { ...options, value });
  }

  /** Who leads: now, and after each change. */
  async *observe(name: string, options: { signal?: AbortSignal | undefined } = {}): AsyncGenerator<Leadership, void> {
    for await (const { state, holders } of this.watch(name, options)) {
      const [leader] = holders;
      yield leader ? { state: "leader", leader } : { state: state === "unknown" ? "unknown" : "none" };
    }
  }

  /** Ends every claim, and resolves when their locks are free. Safe to repeat. */
  override async close(): Promise<void> {
    this.closing ??= new Promise((resolve) => this.claims.close(sessionClosed(), resolve));
    await Promise.all([super.close(), this.closing]);
  }

  private hold(names: Names, options: AcquireOptions): Promise<Holding> {
    return new Promise((resolve, reject) => {
      if (this.closing) throw sessionClosed();
      if (options.signal?.aborted) throw cancelled(options.signal);
      new Holding(this.claims, toAcquire(names, options), options, resolve, reject);
    });
  }
}

function sessionClosed(): LockError {
  return new LockError("SESSION_CLOSED", "the session was closed");
}
