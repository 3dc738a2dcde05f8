import type { Clock, Timer } from "../protocol/clock.js";
import { LockError } from "../protocol/errors.js";
import type { ClaimEvent, Command, Event, Open, Opened, ResumedClaim } from "../protocol/messages.js";
import { Search } from "./search.js";
import { leaseExpired, Stream, type Dial } from "./stream.js";

export interface LinkOptions {
  readonly clock: Clock;
  readonly random: () => number;
  readonly dial: Dial;
  readonly addresses: readonly string[];
  readonly open: Open;
}

/** The claims that a link carries. */
export interface Cargo {
  /** Whether any claim, sent or not, needs a coordinator. */
  readonly isNeeded: boolean;
  /** The claims that were sent and haven't ended. */
  list(): ResumedClaim[];
  event(event: ClaimEvent): void;
  /** New claims can be sent. */
  ready(): void;
  /** Every claim that was sent is over. */
  lost(error: LockError): void;
  /** No coordinator will take the claims that weren't sent. */
  refused(error: LockError): void;
}

/** A session's way to its coordinator, through breaks, drains and moves. See `Resume` in the proto. */
export class Link {
  /** Of the latest stream. */
  opened: Opened | undefined;
  private stream: Stream | undefined;
  private isDraining = false;
  private search: Search | undefined;
  private preferred = 0;
  private token: Uint8Array = new Uint8Array();
  private epoch = 0;
  /** Streams that were left and may still carry the claims. */
  private retired: Stream[] = [];
  /** During a move: the earliest deadline of the streams that were left. */
  private cap: { readonly deadlineMs: number; readonly timer: Timer } | undefined;

  constructor(
    private readonly options: LinkOptions,
    private readonly cargo: Cargo,
  ) {}

  get deadlineMs(): number {
    if (!this.stream) return this.cap?.deadlineMs ?? -Infinity;
    return Math.min(this.stream.deadlineMs, this.cap?.deadlineMs ?? Infinity);
  }

  get address(): string | undefined {
    return this.stream?.address;
  }

  get takesClaims(): boolean {
    return this.stream !== undefined && !this.isDraining && this.options.clock.now() < this.deadlineMs;
  }

  /** Why there is no stream, while one is being looked for. */
  get failure(): LockError | undefined {
    return this.search?.failure;
  }

  /** Without a stream this does nothing: the next resume carries the news. */
  send(command: Command): void {
    this.stream?.send(command);
  }

  /** Ends the claims now if their deadline has passed, without waiting for a timer. */
  checkDeadline(): void {
    if ((this.stream || this.cap) && this.options.clock.now() >= this.deadlineMs) this.lose(leaseExpired());
  }

  /** Starts or stops looking for a coordinator, as the claims and the stream now require. */
  review(): void {
    const { stream } = this;
    const isWanting = !stream || this.isDraining || (this.options.open.resumable && stream.isFading);
    if (isWanting && this.cargo.isNeeded) {
      this.search ??= this.startSearch();
      return;
    }
    this.search?.stop();
    this.search = undefined;
    if (this.isDraining || (!stream && this.cap)) this.drop();
  }

  close(): void {
    this.drop();
    this.search?.stop();
    this.search = undefined;
  }

  private startSearch(): Search {
    const { clock, random, dial, addresses, open } = this.options;
    return new Search({
      clock,
      random,
      addresses: [...addresses.slice(this.preferred), ...addresses.slice(0, this.preferred)],
      open: (address, listener) => new Stream(clock, dial, address, open, listener),
      offer: (stream, opened) => this.consider(stream, opened),
      hopeless: (error) => this.cargo.refused(error),
    });
  }

  private consider(stream: Stream, opened: Opened): LockError | undefined {
    if (this.opened && opened.storeId !== this.opened.storeId) {
      const cause = `the coordinator at ${stream.address} is on another store than the one this session first used`;
      return new LockError("WRONG_STORE", `${cause}; give every coordinator the same --store`);
    }
    if (this.stream && !this.isDraining && stream.deadlineMs <= this.stream.deadlineMs) {
      return new LockError("STORE_UNAVAILABLE", `the coordinator at ${stream.address} offers no longer a lease`);
    }
    this.search?.stop();
    this.search = undefined;
    this.switchTo(stream, opened);
    return undefined;
  }

  private switchTo(stream: Stream, opened: Opened): void {
    const isLive = this.options.clock.now() < this.deadlineMs;
    const claims = isLive ? this.cargo.list() : [];
    if (claims.length > 0) this.leave();
    else this.drop();
    this.stream = stream;
    this.opened = opened;
    this.preferred = (this.options.addresses.indexOf(stream.address) + 1) % this.options.addresses.length;
    stream.listener = {
      event: (event) => this.handle(event),
      health: () => this.review(),
      ended: (error) => this.broke(error),
    };
    if (claims.length > 0) {
      stream.resume({ token: this.token, epoch: ++this.epoch, claims });
    } else {
      this.token = opened.token;
      this.epoch = 0;
      if (!isLive) this.cargo.lost(leaseExpired());
    }
    this.cargo.ready();
  }

  /** Until a move is confirmed the claims may be on either side, so they have the shorter of the two leases. */
  private leave(): void {
    const { clock, open } = this.options;
    const { deadlineMs, stream } = this;
    this.cap?.timer.cancel();
    this.cap = { deadlineMs, timer: clock.after(deadlineMs - clock.now(), () => this.lose(leaseExpired())) };
    this.stream = undefined;
    this.isDraining = false;
    if (!stream) return;
    this.retired.push(stream);
    stream.retire((error) => {
      if (!open.resumable) this.lose(error);
    });
  }

  private handle(event: Event): void {
    // The stream has checked its own deadline, but not the cap.
    if (this.cap && this.options.clock.now() >= this.cap.deadlineMs) return this.lose(leaseExpired());
    if ("claimId" in event) this.cargo.event(event);
    else if (event.kind === "resumed") this.settle();
    else if (event.kind === "draining") this.isDraining = true;
  }

  private broke(error: LockError): void {
    if (!this.options.open.resumable || this.options.clock.now() >= this.deadlineMs) return this.lose(error);
    this.leave();
    this.review();
  }

  private lose(error: LockError): void {
    this.drop();
    this.cargo.lost(error);
    this.review();
  }

  private settle(): void {
    for (const stream of this.retired.splice(0)) stream.close();
    this.cap?.timer.cancel();
    this.cap = undefined;
  }

  private drop(): void {
    this.settle();
    this.stream?.close();
    this.stream = undefined;
    this.isDraining = false;
  }
}
