import type { Timer } from "../../../clients/typescript/src/protocol/clock.js";
import { showAddress } from "../leased/url.js";
import type { Context } from "./context.js";
import { WrongStore } from "./identity.js";
import { Link } from "./link.js";
import { closeSession, type Ask } from "./requests.js";
import { ProbeChain } from "./vouching.js";

const OPEN_MS = 5000;
/** A restarted server or a new leader gives every session a fresh timeout, so one that we gave up is worth closing. */
const CLOSE_MS = 60_000;

export interface SessionEvents {
  /** Once, and only if the session had opened and nobody closed it. */
  ended(): void;
  /** At each connection. Watches don't carry over from the one before. */
  ready?(): void;
  notified?(path: string): void;
}

/** A ZooKeeper session, kept alive by committed writes. Each connection proves to be on our store before it is used. */
export class Session {
  readonly opened: Promise<void>;
  vouchedUntilMs = -Infinity;
  private readonly link: Link;
  private state: "opening" | "open" | "closing" | "gone" = "opening";
  /** Counts connections, so that the work of one stops with it. */
  private connection = 0;
  private ready = false;
  private failure: Error | undefined;
  private refusal: WrongStore | undefined;
  private settle: (error?: Error) => void = () => undefined;
  private nextProbe: Timer | undefined;
  private deadline: Timer | undefined;

  constructor(
    private readonly context: Context,
    private readonly probesPerTimeout: number,
    private readonly events: SessionEvents,
  ) {
    const { address, identity, clock } = context;
    this.opened = new Promise((resolve, reject) => (this.settle = (error) => (error ? reject(error) : resolve())));
    this.link = new Link(address, context.timeoutMs, clock, {
      connected: (dialledMs) => {
        if (this.state === "closing") void this.sayGoodbye();
        else void this.probe(new ProbeChain(dialledMs, this.link.timeoutMs), this.connection);
      },
      disconnected: () => {
        if (this.ready && this.state === "open") context.log.debug(this.link.lost().message);
        this.connection++;
        this.ready = false;
        this.nextProbe?.cancel();
      },
      expired: () => {
        this.end(new Error("ZooKeeper expired the session"));
        this.destroy();
      },
      replied: (zxid) => {
        if (this.ready && zxid > identity.zxid) identity.zxid = zxid;
      },
      notified: (path) => events.notified?.(path),
    });
    context.sessions.add(this);
    this.allow(OPEN_MS);
  }

  get timeoutMs(): number {
    return this.link.timeoutMs;
  }

  readonly ask: Ask = (request) => {
    const error = this.refusal ?? this.failure;
    return this.ready && !error ? this.link.ask(request) : Promise.reject(error ?? this.link.lost());
  };

  /** Waits for the server only while there is a connection. After that it goes on trying by itself. */
  async close(): Promise<void> {
    if (this.state === "closing" || this.state === "gone") return;
    // Redialling would only make a session in order to close it.
    if (this.state === "opening" && this.connection === 0 && !this.link.connected) return this.destroy();
    this.stop("closing");
    this.deadline = this.context.clock.after(CLOSE_MS, () => this.destroy());
    if (this.link.connected) await this.sayGoodbye();
  }

  destroy(): void {
    this.stop("gone");
    this.link.destroy();
    this.context.sessions.delete(this);
  }

  private stop(state: "closing" | "gone"): void {
    this.state = state;
    this.settle((this.failure ??= new Error("the ZooKeeper session is closed")));
    this.nextProbe?.cancel();
    this.deadline?.cancel();
  }

  private async sayGoodbye(): Promise<void> {
    try {
      await this.link.ask(closeSession);
      this.destroy();
    } catch {
      // The next connection tries again.
    }
  }

  private end(failure: Error): void {
    const wasOpen = this.state === "open";
    this.failure ??= failure;
    void this.close();
    if (wasOpen) this.events.ended();
  }

  /** A client that is cut off never hears that its session expired. */
  private allow(delayMs: number): void {
    this.deadline?.cancel();
    this.deadline = this.context.clock.after(delayMs, () => {
      const trouble = this.link.connected ? "it commits no writes" : this.link.trouble;
      this.end(
        new Error(`can't reach ZooKeeper at ${this.context.address.servers.map(showAddress).join()} (${trouble})`),
      );
    });
  }

  /** Probes go in pairs, since the second completes the chain that the first extends. */
  private async probe(chain: ProbeChain, connection: number): Promise<void> {
    const { clock, identity } = this.context;
    const current = (): boolean => connection === this.connection && !this.failure;
    // Counted from now, since a busy coordinator that also probed less would give shorter leases, and get more heartbeats.
    const nextAtMs = clock.now() + this.timeoutMs / this.probesPerTimeout;
    try {
      for (let left = 2; left > 0; left--) {
        const sentMs = clock.now();
        await identity.prove(this.link.ask, this.state === "open");
        if (!current()) return;
        this.vouchedUntilMs = Math.max(this.vouchedUntilMs, chain.add({ sentMs, ackedMs: clock.now() }));
        this.refusal = undefined;
        this.allow(this.timeoutMs);
        if (!this.ready) this.admit();
      }
    } catch (error) {
      if (!current()) return;
      if (error instanceof WrongStore && this.state === "opening") return this.end(error);
      // Closing would free locks that are still vouched for, so an open session only refuses work until its deadline.
      if (error instanceof WrongStore) this.refusal = error;
    }
    this.nextProbe = clock.after(Math.max(0, nextAtMs - clock.now()), () => void this.probe(chain, connection));
  }

  private admit(): void {
    this.ready = true;
    this.state = "open";
    this.settle();
    this.events.ready?.();
  }
}
