import type { Event } from "../../clients/typescript/src/protocol/messages.js";
import type { Refusal } from "./limits.js";
import type { Peer } from "./ports.js";

/** Keeps a response under the 4 MiB at which gRPC clients stop by default: an event or a holder is under 4 KiB. */
const MAX_ITEMS = 1000;

/** Gathers a client's events until its peer asks for them, and sends them as one response. */
export class Outbox {
  /** False once the stream is gone or has been ended. */
  isOpen = true;
  private events: Event[] = [];
  private items = 0;
  private received = 0;
  private validForMs = 0;
  private receivedAtMs = 0;
  /** When the latest request that has been answered arrived. */
  private answeredAtMs = -Infinity;
  private isDue = false;

  constructor(private readonly peer: Peer) {}

  /** Counts a request. Its answer goes with the next event, unless the client's last answer is `patienceMs` old. */
  acknowledge(nowMs: number, validForMs: number, patienceMs: number): void {
    this.received++;
    this.validForMs = validForMs;
    this.receivedAtMs = nowMs;
    if (nowMs - this.answeredAtMs >= patienceMs) this.schedule();
  }

  emit(event: Event): void {
    if (!this.isOpen) return;
    this.events.push(event);
    this.items += event.kind === "queued" || event.kind === "busy" ? 1 + event.holders.length : 1;
    if (this.items >= MAX_ITEMS) this.flush();
    else this.schedule();
  }

  close({ reason, message }: Refusal): void {
    if (!this.isOpen) return;
    this.events.push({ kind: "closed", reason, message });
    this.flush();
    this.isOpen = false;
    this.peer.close(reason, message);
  }

  private schedule(): void {
    if (this.isDue) return;
    this.isDue = true;
    this.peer.prompt(() => {
      if (this.isDue) this.flush();
    });
  }

  private flush(): void {
    const { events, received, validForMs } = this;
    this.isDue = false;
    this.events = [];
    this.items = 0;
    this.answeredAtMs = this.receivedAtMs;
    if (this.isOpen) this.peer.send({ events, received, validForMs });
  }
}
