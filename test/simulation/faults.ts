import type { Client } from "./client.js";
import type { Row } from "./ledger.js";
import type { Pipe } from "./pipe.js";
import type { Random } from "./random.js";
import type { Rig } from "./rig.js";
import type { Server } from "./server.js";
import type { Workload } from "./workload.js";
import type { Process } from "./world.js";

export type FaultName = keyof Faults["kinds"];

/** Each fault picks its own victim, and heals by itself. */
export class Faults {
  isStopped = false;
  private readonly random: Random;

  readonly kinds = {
    "stream reset": () => this.onPipe((pipe) => pipe.reset()),
    "silent stream": () =>
      this.onPipe((pipe) => pipe.silence(this.spell(pipe.client), this.random.pick(["up", "down", "both"]))),
    "slow reader": () => this.onPipe((pipe) => pipe.dismiss()),
    "client pause": () => this.onClient((client) => client.pause(this.spell(client))),
    "client pause before an answer": () =>
      this.onClient((client) => (client.onHeartbeat = () => void (this.isStopped || client.pause(this.spell(client))))),
    "client crash": () =>
      this.onClient((client) => {
        client.crash(this.random.chance(0.5));
        this.workload.addClient();
      }),
    "coordinator pause": () => this.onServer((server) => server.pause(this.spell())),
    "coordinator crash": () =>
      this.onServer((server) => {
        server.crash(this.random.chance(0.3));
        this.restart(server);
      }),
    "coordinator drain": () =>
      this.onServer((server) => {
        const timeoutMs = this.checker.expectsNoLoss ? 5000 : this.random.pick([0, 300, 2000]);
        this.rig.world.trouble(timeoutMs + 2 * this.anchorTimeoutMs);
        server.drain(timeoutMs, () => this.restart(server));
      }),
    "store cut": () => this.onServer(({ store }) => store.cut(this.spell(), this.random.chance(0.5))),
    "store outage": () => {
      const forMs = this.spell();
      for (const { store } of this.rig.servers) store.cut(forMs);
    },
    "anchor voided": () => this.onServer(({ store }) => store.voidAnchor()),
    revoke: () => this.onRow((row) => this.rig.revoke(row)),
    "forced removal": () => this.onRow((row) => this.rig.force(row)),
    "foreign lock": () => this.rig.intrude(this.random.pick(this.workload.names), this.random.span(5, 1000)),
  };

  constructor(
    private readonly rig: Rig,
    private readonly workload: Workload,
  ) {
    this.random = rig.world.random;
  }

  /** Injects one of these faults after each gap, until stopped. */
  inject(names: readonly FaultName[], gapMs: () => number): void {
    this.rig.world.after(gapMs(), () => {
      if (this.isStopped) return;
      const name = this.random.pick(names);
      this.rig.world.count(`fault: ${name}`);
      this.kinds[name]();
      this.inject(names, gapMs);
    });
  }

  private get checker() {
    return this.rig.checker;
  }

  private get anchorTimeoutMs(): number {
    return this.rig.weather.store.anchorTimeoutMs;
  }

  /** Long enough, now and then, to outlast any lease. A client's often ends just about when its lease does. */
  private spell(client?: Client): number {
    const leftMs = client ? client.claims.link.deadlineMs - client.process.now() : 0;
    if (leftMs > 50 && this.random.chance(0.5)) return Math.round(leftMs) + this.random.integer(-50, 150);
    const longestMs = 1.4 * this.anchorTimeoutMs;
    return this.random.chance(0.5) ? this.random.span(10, longestMs) : this.random.integer(300, longestMs);
  }

  private restart({ name }: Server): void {
    const delayMs = this.random.span(10, 1500);
    this.rig.world.trouble(delayMs + this.anchorTimeoutMs);
    this.rig.world.after(delayMs, () => this.rig.start(name));
  }

  /** Half the time, strikes in the midst of the victim's next piece of work. */
  private strike(process: Process, act: () => void): void {
    if (this.checker.expectsNoLoss || this.random.chance(0.5)) act();
    else process.ambush = () => void (this.isStopped || act());
  }

  private onClient(act: (client: Client) => void): void {
    const client = this.random.pick(this.rig.clients.filter(({ process }) => !process.isDead));
    this.strike(client.process, () => act(client));
  }

  private onPipe(act: (pipe: Pipe) => void): void {
    this.onClient(({ openPipes }) => openPipes.length > 0 && act(this.random.pick(openPipes)));
  }

  private onServer(act: (server: Server) => void): void {
    const server = this.random.pick(this.rig.servers);
    this.strike(server.process, () => server.isUp && act(server));
  }

  private onRow(act: (row: Row) => void): void {
    const rows = this.rig.ledger.rows(this.random.pick(this.workload.names)).filter(({ label }) => label);
    if (rows.length > 0) act(this.random.chance(0.7) ? rows[0]! : this.random.pick(rows));
  }
}
