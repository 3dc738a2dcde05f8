import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import type { AcquireOptions, ConnectOptions, Lock, Session } from "../../../clients/typescript/src/index.js";
import { LockError, type Reason } from "../../../clients/typescript/src/protocol/errors.js";
import { say } from "../exit.js";
import { quoted } from "../text.js";
import { refuseNesting } from "./nesting.js";

export interface Wish {
  readonly names: readonly string[];
  readonly servers: string;
  readonly session: ConnectOptions;
  readonly claim: AcquireOptions;
}

export interface Grant {
  readonly lock: Lock;
  readonly storeId: string;
}

/** A waiter that loses its place for one of these has done no work, and can queue again. */
const PASSING: readonly Reason[] = [
  "LEASE_EXPIRED",
  "STREAM_DROPPED",
  "ANCHOR_EXPIRED",
  "ENTRY_REMOVED",
  "SHUTTING_DOWN",
];
const REQUEUE_PAUSE_MS = 100;

/** The session of one `run`, and its wait for the lock. */
export class Claimant {
  private session: Session | undefined;
  private isClosed = false;

  constructor(private readonly wish: Wish) {}

  async acquire(): Promise<Grant> {
    const { names, claim } = this.wish;
    let session = await this.open();
    const { storeId } = session;
    await refuseNesting(session, names);
    const untilMs = performance.now() + (claim.waitMs ?? Infinity);
    const onQueued = isatty(2) && claim.waitMs !== 0 ? this.announce : undefined;
    for (;;) {
      try {
        const waitMs = Math.max(0, untilMs - performance.now());
        const lock = await session.acquire(names, { ...claim, waitMs, onQueued });
        return { lock, storeId };
      } catch (error) {
        if (!(error instanceof LockError && PASSING.includes(error.reason) && performance.now() < untilMs)) throw error;
      }
      // The old session would look for a coordinator for ever, where a new one gives up.
      await Promise.all([session.close(), sleep(REQUEUE_PAUSE_MS)]);
      session = await this.open();
      if (session.storeId !== storeId)
        throw new LockError("WRONG_STORE", "the coordinators' store changed in the wait");
    }
  }

  /** Gives up the wait, or releases the lock. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.session?.close();
  }

  private async open(): Promise<Session> {
    const { connect } = await import("../../../clients/typescript/src/session.js");
    this.session = await connect(this.wish.servers, { ...this.wish.session, resumable: true });
    if (this.isClosed) await this.session.close();
    return this.session;
  }

  private readonly announce: AcquireOptions["onQueued"] = ({ ahead, holders }) => {
    const held = holders.length > 0 ? `, held by ${quoted(holders.map((holder) => holder.owner))}` : "";
    say(`waiting for ${quoted(this.wish.names)}${held} (${ahead} ahead)`);
  };
}
