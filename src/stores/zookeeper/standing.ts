import type { Timer } from "../../../clients/typescript/src/protocol/clock.js";
import type { Context } from "./context.js";
import { catchUp, type Ask } from "./requests.js";
import { Session, type SessionEvents } from "./session.js";

const PROBES_PER_TIMEOUT = 4;
const REOPEN_MS = 500;
const MAX_CATCH_UPS = 3;

/** A session that owns no node, and so is simply replaced when it ends. */
export class StandingSession {
  /** Of the first session. If that fails, close this. */
  readonly opened: Promise<void>;
  private session: Session;
  private reopening: Timer | undefined;
  private closed = false;

  constructor(
    private readonly context: Context,
    private readonly events: Omit<SessionEvents, "ended"> = {},
  ) {
    this.session = this.open();
    this.opened = this.session.opened;
  }

  get timeoutMs(): number {
    return this.session.timeoutMs;
  }

  readonly ask: Ask = (request) => this.session.ask(request);

  /** Our anchors may be on other servers, which this one may trail. A reply says how far its server had come. */
  readonly read: Ask = async (request) => {
    const needed = this.context.identity.zxid;
    let reply = await this.ask(request);
    for (let tries = 0; reply.zxid < needed; tries++) {
      if (tries === MAX_CATCH_UPS) throw new Error("the ZooKeeper server is behind the others");
      [, reply] = await Promise.all([this.ask(catchUp), this.ask(request)]);
    }
    return reply;
  };

  close(): Promise<void> {
    this.closed = true;
    this.reopening?.cancel();
    return this.session.close();
  }

  private open(): Session {
    const session = new Session(this.context, PROBES_PER_TIMEOUT, { ...this.events, ended: () => this.reopen(0) });
    session.opened.catch(() => this.reopen(REOPEN_MS));
    return session;
  }

  private reopen(delayMs: number): void {
    if (!this.closed) this.reopening = this.context.clock.after(delayMs, () => (this.session = this.open()));
  }
}
