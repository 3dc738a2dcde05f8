import type { Client } from "./client.js";
import type { Rig } from "./rig.js";
import type { Ticket, Wish } from "./ticket.js";

/** Users who take and release locks of every kind. Each run has its own mix, so that rare mixes come up too. */
export class Workload {
  isStopped = false;
  readonly names: readonly string[];
  private readonly modes: readonly NonNullable<Wish["mode"]>[];
  private readonly odds: Record<
    "several" | "try" | "timed" | "cancel" | "long" | "max" | "min" | "brief" | "resumable",
    number
  >;
  private readonly limit: number;
  private readonly paceMs: number;

  constructor(
    private readonly rig: Rig,
    private readonly ttlsMs: readonly number[],
  ) {
    const { random } = rig.world;
    const odds = () => random.pick([0, 0.1, 0.4]);
    this.names = ["x", "y", "z"].slice(0, random.integer(1, 3));
    this.modes = random.pick([
      ["exclusive"],
      ["exclusive", "shared", "shared"],
      ["semaphore"],
      ["exclusive", "shared", "semaphore", "semaphore"],
    ]);
    this.odds = {
      several: odds(),
      try: odds(),
      timed: odds(),
      cancel: odds(),
      long: odds() / 2,
      max: odds(),
      min: odds() / 2,
      brief: random.pick([0, 0.5, 1]),
      resumable: random.pick([0.3, 0.7, 1]),
    };
    this.limit = random.integer(2, 4);
    this.paceMs = random.pick([300, 1000, 2500]);
  }

  addClient(): void {
    const { world, addresses, clients } = this.rig;
    const { random } = world;
    const first = random.integer(0, addresses.length - 1);
    const open = { ttlMs: random.pick(this.ttlsMs), resumable: random.chance(this.odds.resumable) };
    const client = this.rig.client(
      `c${clients.length + 1}`,
      [...addresses.slice(first), ...addresses.slice(0, first)],
      open,
    );
    for (let users = random.integer(1, 3); users > 0; users--) this.think(client);
  }

  private think(client: Client): void {
    this.later(client, this.rig.world.random.span(10, 2 * this.paceMs), () => this.isStopped || this.claim(client));
  }

  private claim(client: Client): void {
    const { random } = this.rig.world;
    const names = [random.pick(this.names)];
    if (random.chance(this.odds.several)) names.push(...this.names.filter((n) => n !== names[0] && random.chance(0.8)));
    const ticket = client.acquire(names, this.wish());
    const letGoAfter = (delayMs: number) => this.later(client, delayMs, () => this.letGo(ticket));
    ticket.onGranted = () =>
      letGoAfter(random.chance(this.odds.long) ? random.integer(1000, 4000) : random.span(1, this.paceMs));
    // Some users stop at once, and others work on for as long as they are told that they may.
    ticket.onLost = () => random.chance(0.5) && letGoAfter(0);
    ticket.onGone = () => this.think(client);
    if (random.chance(this.odds.cancel)) letGoAfter(random.span(1, this.paceMs) - 1);
  }

  private letGo(ticket: Ticket): void {
    if (ticket.state !== "over") ticket.client.letGo(ticket);
  }

  private wish(): Wish {
    const { odds, paceMs } = this;
    const { random } = this.rig.world;
    const mode = random.pick(this.modes);
    const limit = mode === "semaphore" ? this.limit + Number(random.chance(0.03)) : 0;
    return {
      mode,
      limit,
      permits: limit && (random.chance(0.7) ? 1 : random.integer(1, limit)),
      waitMs: random.chance(odds.try) ? 0 : random.chance(odds.timed) ? random.span(1, paceMs) : undefined,
      maxHoldMs: random.chance(odds.max) ? random.span(5, paceMs) : 0,
      minHoldMs: random.chance(odds.min) ? random.span(20, 1000) : 0,
      brief: random.chance(odds.brief),
    };
  }

  private later(client: Client, delayMs: number, act: () => void): void {
    this.rig.world.after(delayMs, act, client.process);
  }
}
