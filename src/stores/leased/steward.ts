import { isDeepStrictEqual } from "node:util";
import { CLOCK_DRIFT } from "../../../clients/typescript/src/protocol/clock.js";
import type { StoreOptions } from "../store.js";
import { gate, gateShut, type Driver, type Survey } from "./driver.js";
import { messageOf } from "./link.js";
import { doubt, nextMarker, parseMarker, type Marker } from "./marker.js";
import { Reaper } from "./reaper.js";
import { Repeater } from "./repeater.js";

const MAX_MARKER_RACES = 20;
export const RETRY_MS = 200;

/** The pause between heartbeats, and between surveys. */
export function tickMs({ anchorTimeoutMs }: StoreOptions): number {
  return Math.min(1_000, anchorTimeoutMs / 8);
}

/**
 * Keeps the store's marker true. When the store may have lost data, it begins a new epoch, in which nothing can be
 * read or written until one coordinator has seen the longest lease pass on its own clock.
 */
export class Steward {
  /** The highest value of the store's counter that this coordinator has seen. */
  seen = 0;
  private marker: Marker | undefined;
  private previous: Marker | undefined;
  private noticedAtMs = 0;
  private failing = false;
  private readonly waiting: { resolve(epoch: string): void; reject(error: unknown): void }[] = [];
  private readonly reaper: Reaper;
  private readonly surveys: Repeater;

  constructor(
    private readonly driver: Driver,
    private readonly options: StoreOptions,
    private readonly chosenId: string | undefined,
    private readonly onNewEpoch: () => void,
  ) {
    this.reaper = new Reaper(driver, options);
    this.surveys = new Repeater(options.clock, () => this.tick());
  }

  async start(): Promise<void> {
    this.surveys.within(await this.survey());
  }

  get id(): string {
    return (this.previous ?? this.marker!).id;
  }

  /** Throws while leases are being waited out. */
  get epoch(): string {
    if (!this.marker?.settled) throw gateShut();
    return this.marker.epoch;
  }

  /** The epoch, once a new survey finds it settled. Rejects if a survey fails first. */
  settled(): Promise<string> {
    this.surveys.within(0);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  /** A call failed, perhaps because the store has changed. */
  suspect(): void {
    this.surveys.within(RETRY_MS / 4);
  }

  stop(): void {
    this.surveys.stop();
    for (const { reject } of this.waiting.splice(0)) reject(new Error("the store is closed"));
  }

  private async tick(): Promise<number> {
    const { log } = this.options;
    try {
      const pauseMs = await this.survey();
      if (this.failing) log.info("the store answers again");
      this.failing = false;
      if (this.marker?.settled) for (const { resolve } of this.waiting.splice(0)) resolve(this.marker.epoch);
      return pauseMs;
    } catch (error) {
      if (!this.failing && !this.surveys.stopped) log.warn("can't use the store", { error: messageOf(error) });
      this.failing = true;
      for (const { reject } of this.waiting.splice(0)) reject(error);
      return RETRY_MS;
    }
  }

  /** Gives the pause before the next survey. */
  private async survey(): Promise<number> {
    for (let race = 0; race < MAX_MARKER_RACES; race++) {
      const { seen } = this;
      const survey = await this.driver.survey();
      const found = parseMarker(survey.marker);
      const next = nextMarker(found, survey, {
        previous: this.previous,
        seen,
        waited: found && this.waitLeftMs(found) <= 0 ? this.marker?.epoch : undefined,
        id: this.chosenId,
        timeoutMs: this.options.anchorTimeoutMs,
        fenceFloor: this.options.fenceFloor,
        forgets: this.driver.forgets,
      });
      if (isDeepStrictEqual(found, next)) return this.adopt(next, survey);
      const restart = next.epoch !== found?.epoch;
      if (restart && !next.settled)
        this.options.log.warn(`the store may have lost leases: ${doubt(found, survey, seen)}`);
      await this.driver.replaceMarker({
        expected: survey.marker,
        marker: JSON.stringify(next),
        gate: next.settled ? gate(next.epoch, next.server) : "",
        base: BigInt(next.base),
        longestMs: next.longestMs,
        restartAt: restart ? this.seen : undefined,
      });
    }
    throw new Error("its marker keeps changing; check that all coordinators reach the same primary");
  }

  private adopt(marker: Marker, survey: Survey): number {
    const { clock, log } = this.options;
    const before = this.marker;
    this.marker = marker;
    this.seen = Math.max(this.seen, survey.counter);
    if (marker.epoch !== before?.epoch) {
      this.noticedAtMs = clock.now();
      if (!marker.settled) log.warn(`granting nothing for up to ${marker.longestMs} ms, while earlier leases run out`);
      this.onNewEpoch();
    }
    if (!marker.settled) return Math.min(RETRY_MS, this.waitLeftMs(marker));

    if (this.previous && this.previous.id !== marker.id)
      log.warn("the store has a new id, which running clients refuse");
    this.previous = marker;
    return Math.min(tickMs(this.options), this.reaper.observe(marker.epoch, survey.anchors));
  }

  /** No heartbeat of an earlier epoch can have been sent after this coordinator first saw the present one. */
  private waitLeftMs({ longestMs }: Marker): number {
    return this.noticedAtMs + longestMs * (1 + CLOCK_DRIFT) - this.options.clock.now();
  }
}
