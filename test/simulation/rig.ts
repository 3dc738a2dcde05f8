import type { Open } from "../../clients/typescript/src/protocol/messages.js";
import type { Limits } from "../../src/core/limits.js";
import { FOREIGN } from "../../src/stores/store.js";
import { Auditor } from "./auditor.js";
import { Checker, fail } from "./checker.js";
import { Client } from "./client.js";
import { Ledger, type Row } from "./ledger.js";
import type { StoreWeather } from "./model-store.js";
import type { NetworkWeather } from "./pipe.js";
import { Server } from "./server.js";
import { Violation, type World } from "./world.js";

export interface Weather {
  readonly limits: Limits;
  readonly store: StoreWeather;
  readonly network: NetworkWeather;
  /** How often an append won't say what is before it. */
  readonly vagueness: number;
}

/** Everything is gone "within a minute". */
const PATIENCE_MS = 60_000;

/** Coordinators, clients and a store in one world, with the checkers looking on. */
export class Rig {
  readonly ledger: Ledger;
  readonly checker: Checker;
  readonly clients: Client[] = [];
  private readonly byAddress = new Map<string, Server>();

  constructor(
    readonly world: World,
    readonly weather: Weather,
    readonly addresses: readonly string[],
  ) {
    this.ledger = new Ledger(world, weather.vagueness);
    this.checker = new Checker(world, this.ledger);
    for (const address of addresses) this.start(address);
    new Auditor(this);
  }

  get servers(): Server[] {
    return [...this.byAddress.values()];
  }

  server(address: string): Server {
    return this.byAddress.get(address)!;
  }

  /** Starts a coordinator, in place of the dead one at this address. */
  start(address: string): void {
    this.world.trace?.(address, "starts");
    this.byAddress.set(address, new Server(this.world, address, this.ledger, this.weather));
  }

  /** A client that tries the addresses in this order. */
  client(name: string, addresses: readonly string[], open: Partial<Open> = {}): Client {
    const client = new Client(this, name, { ttlMs: 2000, owner: name, resumable: false, ...open }, addresses);
    this.clients.push(client);
    return client;
  }

  /** Does to the store what `tenure revoke` does. */
  revoke(row: Row): void {
    this.world.trace?.("admin", `REVOKES ${row.label} on ${row.name}`);
    this.checker.ticket(row.label)!.isRevoked = true;
    this.ledger.apply({ kind: "mark", entry: row, note: "revoked" }, {});
  }

  /** Does what `tenure revoke --force` does, or a delete by hand. */
  force({ name, label, fence }: Row): void {
    this.world.trace?.("admin", `REMOVES ${label} from ${name}`);
    this.checker.ticket(label)!.forced.push(name);
    for (const entry of this.ledger.rows(name).filter((row) => row.fence === fence))
      this.ledger.apply({ kind: "remove", entry }, {});
  }

  /** Another lock library stands in the queue for a while. */
  intrude(name: string, forMs: number): void {
    const owner = {};
    this.ledger.apply({ kind: "append", names: [name], id: FOREIGN + this.ledger.version, data: "" }, owner);
    this.world.after(forMs, () => this.ledger.removeAnchor(owner));
  }

  /** With no more faults or claims to come: every claim ends, and nothing is left of it anywhere. */
  async finish(): Promise<void> {
    const { world, ledger, clients } = this;
    await this.settle(() => clients.every(({ tickets }) => tickets.size === 0));
    for (const { tickets } of clients) for (const ticket of tickets) fail("progress", ticket, "never ended");
    for (const client of clients) if (!client.process.isDead) world.after(0, () => client.close(), client.process);
    if (!(await this.settle(() => this.leftovers().length === 0 && ledger.size === 0))) {
      const rows = ledger.allRows().map((row) => `${row.label} on ${row.name}`);
      throw new Violation("nothing is left behind", [...rows, ...this.leftovers()].join("; "));
    }
    const running = this.servers.filter((server) => server.isUp);
    for (const server of running) server.drain(0);
    await world.run(PATIENCE_MS, () => running.every(({ process }) => process.isDead));
    for (const { name, process, store } of running) {
      if (process.isDead && process.timers + store.anchors.size === 0) continue;
      throw new Violation("nothing is left behind", `${name} did not stop cleanly`);
    }
  }

  private async settle(isDone: () => boolean): Promise<boolean> {
    for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += 200) {
      if (isDone()) return true;
      await this.world.run(200);
    }
    return false;
  }

  private leftovers(): string[] {
    const found: string[] = [];
    for (const { name, process } of this.clients)
      if (!process.isDead && process.timers > 0) found.push(`${name} has ${process.timers} timers`);
    for (const { name, process, coordinator, gateway, store } of this.servers) {
      if (process.isDead) continue;
      // An idle coordinator keeps a timer for each anchor, and one to look for pins.
      const timers = Math.max(0, process.timers - gateway.anchors - 1);
      const counts = { ...coordinator.counts, watches: store.watches, operations: gateway.backlog, timers };
      for (const [what, count] of Object.entries(counts)) if (count !== 0) found.push(`${name} has ${count} ${what}`);
      if (!coordinator.isReady) found.push(`${name} is not ready`);
    }
    return found;
  }
}
