import type { Wire, WireHandlers } from "../../clients/typescript/src/lease/stream.js";
import { LockError } from "../../clients/typescript/src/protocol/errors.js";
import type { Request, Response } from "../../clients/typescript/src/protocol/messages.js";
import type { Peer } from "../../src/core/ports.js";
import type { Session } from "../../src/core/session.js";
import type { Client } from "./client.js";
import { showRequest, showResponse } from "./show.js";
import type { Server } from "./server.js";
import type { Process, World } from "./world.js";

export interface NetworkWeather {
  readonly latencyMs: number;
  lateRate: number;
}

const DROPPED = new LockError("STREAM_DROPPED", "the stream broke");
const UNREACHABLE = new LockError("UNREACHABLE", "the connection was refused");

/** One direction of a stream: late perhaps, but in order. */
class Lane {
  silentUntilMs = 0;
  private readonly messages: (() => void)[] = [];
  private lastDueMs = 0;

  constructor(
    private readonly client: Client,
    private readonly to: Process,
    private readonly weather: NetworkWeather,
  ) {}

  carry(deliver: () => void): void {
    const { world } = this.to;
    let delayMs = world.random.between(0.05, this.weather.latencyMs);
    if (world.random.chance(this.weather.lateRate)) {
      delayMs += world.random.span(20, 2000);
      world.count("fault: late stream message");
      this.client.trouble(delayMs);
    }
    this.lastDueMs = Math.max(this.lastDueMs, world.nowMs + delayMs);
    this.messages.push(deliver);
    world.after(this.lastDueMs - world.nowMs, this.arrive, this.to);
  }

  private readonly arrive = (): void => {
    const { world } = this.to;
    if (world.nowMs >= this.silentUntilMs) this.messages.shift()!();
    else world.after(this.silentUntilMs - world.nowMs + 1e-6, this.arrive, this.to);
  };
}

/** A session stream: the client's wire and the core's peer, as the gRPC layer joins them. */
export class Pipe implements Wire {
  /** The labels of the claims that the coordinator has heard of here. */
  readonly labels = new Set<string>();
  /** Until when the coordinator has any reason to keep those claims. */
  keptUntilMs = 0;
  isOpenAtClient = true;
  private isOpenAtServer = true;
  isReset = false;
  private session: Session | undefined;
  private readonly up: Lane;
  private readonly down: Lane;
  private readonly world: World;

  constructor(
    readonly client: Client,
    readonly server: Server,
    private readonly handlers: WireHandlers,
    weather: NetworkWeather,
  ) {
    this.world = client.process.world;
    this.up = new Lane(client, server.process, weather);
    this.down = new Lane(client, client.process, weather);
    if (server.process.isDead) this.breakAtClient(UNREACHABLE);
  }

  send(request: Request): void {
    for (const command of request.commands) if (command.kind === "acquire") this.client.sent(command.value, this);
    for (const { acquire } of request.resume?.claims ?? []) this.client.sent(acquire.value, this);
    if (!this.isReset) this.up.carry(() => this.receive(request));
    if (request.open || request.resume || request.commands.length > 0) return;
    this.client.onHeartbeat?.();
    this.client.onHeartbeat = undefined;
  }

  close(): void {
    this.isOpenAtClient = false;
    this.dropAtServer();
  }

  /** Each end learns of it in its own time. */
  reset(): void {
    this.world.trace?.(this.client.name, `its stream to ${this.server.name} IS RESET`);
    this.isReset = true;
    this.client.trouble(0);
    this.client.dropped(this);
    this.dropAtServer();
    this.breakAtClient(DROPPED);
  }

  silence(forMs: number, way: "up" | "down" | "both" = "both"): void {
    this.world.trace?.(this.client.name, `its stream to ${this.server.name} GOES SILENT (${way}) for ${forMs} ms`);
    this.client.trouble(forMs);
    if (way !== "down") this.up.silentUntilMs = this.world.nowMs + forMs;
    if (way !== "up") this.down.silentUntilMs = this.world.nowMs + forMs;
  }

  /** As the gRPC layer does to a client that leaves too much unread. */
  dismiss(): void {
    const dismiss = () => this.session?.dismiss({ reason: "SLOW_READER", message: "too much is unread" });
    this.client.trouble(0);
    this.world.after(0, dismiss, this.server.process);
  }

  breakAtClient(error = DROPPED): void {
    this.down.carry(() => {
      if (!this.isOpenAtClient) return;
      this.world.trace?.(this.client.name, `< ${this.server.name}: ${error.message}`);
      this.isOpenAtClient = false;
      this.handlers.broken(error);
    });
  }

  private readonly peer: Peer = {
    mayLock: () => true,
    prompt: (flush) => this.server.process.soon(flush),
    send: (response) => void (this.isReset || this.down.carry(() => this.respond(response))),
    close: () => {
      this.isOpenAtServer = false;
      this.breakAtClient();
    },
  };

  private receive(request: Request): void {
    if (!this.isOpenAtServer) return;
    this.world.trace?.(this.server.name, `< ${this.client.name}: ${showRequest(request)}`);
    this.keptUntilMs = this.world.nowMs + this.client.open.ttlMs;
    for (const command of request.commands) if (command.kind === "acquire") this.labels.add(command.value);
    for (const { acquire } of request.resume?.claims ?? []) this.labels.add(acquire.value);
    if (request.resume) this.world.count("resumes");
    this.session ??= this.server.coordinator.open(this.peer, request.open!);
    this.session?.receive(request);
  }

  private respond(response: Response): void {
    if (!this.isOpenAtClient) return;
    this.world.trace?.(this.client.name, `< ${this.server.name}: ${showResponse(response)}`);
    this.client.hear(this, response, () => this.handlers.response(response));
  }

  private dropAtServer(): void {
    this.up.carry(() => {
      if (this.isOpenAtServer) {
        this.world.trace?.(this.server.name, `< ${this.client.name}: the stream ends`);
        if (!this.client.open.resumable) this.keptUntilMs = this.world.nowMs;
      }
      this.isOpenAtServer = false;
      this.session?.drop();
    });
  }
}
