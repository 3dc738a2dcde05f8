import { Claims } from "../../clients/typescript/src/lease/claims.js";
import { LockError } from "../../clients/typescript/src/protocol/errors.js";
import type { Open, Response } from "../../clients/typescript/src/protocol/messages.js";
import type { Checker } from "./checker.js";
import { Pipe } from "./pipe.js";
import type { Rig } from "./rig.js";
import { Ticket, type Wish } from "./ticket.js";
import { Process, type World } from "./world.js";

const CANCELLED = new LockError("CANCELLED", "given up");
const CLOSED = new LockError("SESSION_CLOSED", "closed");

/** A client process: the real lease logic, with all that its user sees reported to the checker. */
export class Client {
  readonly process: Process;
  readonly claims: Claims;
  /** Those that aren't gone. */
  readonly tickets = new Set<Ticket>();
  /** Until then a fault of its own, or of its link, excuses slowness. */
  troubledUntilMs = 0;
  /** Runs once, when a heartbeat has just been sent. */
  onHeartbeat: (() => void) | undefined;
  private pipes: Pipe[] = [];
  private holding: Ticket[] = [];
  private made = 0;
  private hearing: { pipe: Pipe; response: Response } | undefined;
  private readonly world: World;
  private readonly checker: Checker;

  constructor(
    rig: Rig,
    readonly name: string,
    readonly open: Open,
    addresses: readonly string[],
  ) {
    this.world = rig.world;
    this.checker = rig.checker;
    this.process = new Process(rig.world, name);
    this.process.onStep = () => this.reportTrust();
    this.claims = new Claims({
      clock: this.process,
      random: () => rig.world.random.next(),
      addresses,
      open,
      dial: (address, handlers) => {
        const server = rig.server(address);
        const pipe = new Pipe(this, server, handlers, rig.weather.network);
        server.pipes.push(pipe);
        this.pipes = [...this.openPipes, pipe];
        return pipe;
      },
    });
  }

  get openPipes(): Pipe[] {
    return this.pipes.filter((pipe) => pipe.isOpenAtClient);
  }

  acquire(names: string | readonly string[], wish: Wish = {}): Ticket {
    const { checker, world } = this;
    const { waitMs, mode = "exclusive", limit = 0, permits = 0, maxHoldMs = 0, minHoldMs = 0, brief = false } = wish;
    const value = `${this.name}#${++this.made}`;
    names = typeof names === "string" ? [names] : names;
    const terms = { kind: "acquire", names, waitMs, mode, limit, permits, maxHoldMs, minHoldMs, value, brief } as const;
    const ticket = new Ticket(this, terms, world.nowMs);
    this.tickets.add(ticket);
    checker.made(ticket);
    ticket.claim = this.claims.acquire(terms, {
      queued: () => (ticket.queuedAtMs = world.nowMs),
      granted: ({ fence }) => {
        ticket.state = "held";
        ticket.fence = fence;
        ticket.grant = this.hearing!.pipe.server.grants.get(fence);
        ticket.trustedUntilMs = this.trustedUntilMs(ticket);
        this.holding.push(ticket);
        checker.granted(ticket);
        ticket.onGranted?.();
      },
      failed: (error) => {
        this.tell(ticket, error);
        ticket.state = "over";
      },
      lost: (error) => {
        this.tell(ticket, error);
        ticket.onLost?.();
      },
      gone: () => {
        const { claimId } = ticket.claim.acquire;
        const isReleased = this.hearing?.response.events.some((e) => e.kind === "released" && e.claimId === claimId);
        if (ticket.reason === "BUSY" || (isReleased && this.claims.link.address)) checker.acknowledged(ticket);
        ticket.state = "over";
        ticket.isGone = true;
        this.tickets.delete(ticket);
        ticket.onGone?.();
      },
    });
    return ticket;
  }

  /** Releases or cancels. */
  letGo(ticket: Ticket): void {
    if (ticket.state === "waiting") return this.claims.cancel(ticket.claim, CANCELLED);
    ticket.state = "over";
    this.claims.release(ticket.claim);
  }

  close(): void {
    this.claims.close(CLOSED, () => {});
  }

  pause(forMs: number): void {
    this.trouble(forMs);
    this.process.pause(forMs);
  }

  /** When its host dies with it, its streams just go quiet. */
  crash(isSilent = false): void {
    this.world.trace?.(this.name, `CRASHES${isSilent ? " with its host" : ""}`);
    this.process.isDead = true;
    for (const ticket of this.tickets) ticket.state = "over";
    this.tickets.clear();
    if (!isSilent) for (const pipe of this.openPipes) pipe.close();
  }

  trouble(forMs: number): void {
    this.troubledUntilMs = Math.max(this.troubledUntilMs, this.world.nowMs + forMs + this.open.ttlMs);
  }

  sent(label: string, pipe: Pipe): void {
    const ticket = this.checker.ticket(label)!;
    ticket.pipes.push(pipe);
    ticket.isDropped ||= pipe.isReset && !this.open.resumable;
  }

  dropped(pipe: Pipe): void {
    if (!this.open.resumable) for (const ticket of this.tickets) ticket.isDropped ||= ticket.pipes.includes(pipe);
  }

  hear(pipe: Pipe, response: Response, handle: () => void): void {
    this.hearing = { pipe, response };
    handle();
    this.hearing = undefined;
  }

  private tell(ticket: Ticket, { reason }: LockError): void {
    this.world.trace?.(this.name, `tells its user: ${ticket.label} ${reason}`);
    ticket.reason = reason;
    this.checker.told(ticket);
  }

  /** What `remainingMs` answers, without its side effect of ending a lease that is over. */
  private trustedUntilMs({ claim }: Ticket): number {
    return this.process.toTrueMs(Math.min(claim.stopByMs ?? Infinity, this.claims.link.deadlineMs));
  }

  private reportTrust(): void {
    let hasEnded = false;
    for (const ticket of this.holding) {
      // A lost lock is released for its user when its time to stop is up.
      if (ticket.claim.state !== "held") ticket.state = "over";
      if (ticket.state === "held") this.checker.trusted(ticket, this.trustedUntilMs(ticket));
      else hasEnded = true;
    }
    if (hasEnded) this.holding = this.holding.filter(({ state }) => state === "held");
  }
}
