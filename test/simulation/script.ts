import { test } from "node:test";
import { DEFAULT_LIMITS, type Limits } from "../../src/core/limits.js";
import type { Client } from "./client.js";
import { Rig, type Weather } from "./rig.js";
import type { Ticket, Wish } from "./ticket.js";
import { World } from "./world.js";

export const ANCHOR_TIMEOUT_MS = 4000;
export const RESUMABLE = { resumable: true };

/** Coordinators A, B and C on a quick, faultless store, for a race that is staged by hand. */
export class Stage extends Rig {
  run(forMs: number): Promise<boolean> {
    return this.world.run(forMs);
  }

  async until(isDone: () => unknown, withinMs = 10_000): Promise<void> {
    if (!(await this.world.run(withinMs, () => Boolean(isDone()))))
      throw new Error(`not within ${withinMs} simulated ms: ${isDone}`);
  }

  async held(client: Client, names: string | string[], wish?: Wish): Promise<Ticket> {
    const ticket = client.acquire(names, wish);
    await this.until(() => ticket.state === "held");
    return ticket;
  }

  async queued(client: Client, names: string | string[], wish?: Wish): Promise<Ticket> {
    const ticket = client.acquire(names, wish);
    await this.until(() => ticket.queuedAtMs < Infinity);
    await this.run(20);
    return ticket;
  }

  /** Releases, and waits for the acknowledgement. */
  async released(ticket: Ticket): Promise<void> {
    ticket.client.letGo(ticket);
    await this.until(() => ticket.isGone);
  }

  /** Cuts a resumable client's stream, and waits until its claims are on the next coordinator. */
  async moved(client: Client): Promise<void> {
    client.openPipes[0]!.reset();
    await this.run(100);
  }

  /** Whose entries the store has on a name, in order. */
  labels(name: string): string[] {
    return this.ledger.rows(name).map(({ label }) => label);
  }
}

/** The checkers watch a script too, and it must leave nothing behind. TRACE=1 prints what happens. */
export function script(name: string, play: (stage: Stage) => Promise<void>, limits: Partial<Limits> = {}): void {
  test(name, async () => {
    const world = new World(1, process.env.TRACE ? console.log : undefined);
    const stage = new Stage(world, calm({ ...DEFAULT_LIMITS, ...limits }), ["A", "B", "C"]);
    await stage.run(10);
    await play(stage);
    for (const client of stage.clients) if (!client.process.isDead) client.close();
    await stage.finish();
  });
}

function calm(limits: Limits): Weather {
  return {
    limits,
    vagueness: 0,
    network: { latencyMs: 1, lateRate: 0 },
    store: {
      limits: { batchOperations: 4096, batchBytes: Infinity, batchesInFlight: 1, anchorBytes: Infinity, anchors: 1 },
      anchorTimeoutMs: ANCHOR_TIMEOUT_MS,
      entryBytes: 1,
      latencyMs: 1,
      isPiecemeal: false,
      staleRate: 0,
      spuriousRate: 0,
      lateRate: 0,
      lostRate: 0,
      refusedRate: 0,
    },
  };
}
