import {
  ServerInterceptingCall,
  type Metadata,
  type ServerInterceptingCallInterface,
  type ServerInterceptor,
} from "@grpc/grpc-js";
import type { Reason } from "../../../clients/typescript/src/protocol/errors.js";
import type { Response } from "../../../clients/typescript/src/protocol/messages.js";
import { locksService } from "../../../clients/typescript/src/protocol/service.js";
import type { Coordinator } from "../../core/coordinator.js";
import { DEFAULT_LIMITS, invalid, type Refusal } from "../../core/limits.js";
import type { Peer } from "../../core/ports.js";
import type { Session } from "../../core/session.js";
import type { Caller } from "../access/keyring.js";
import type { ServerLimits } from "../limits.js";
import type { Gate } from "./gate.js";
import { Intake, type Receiver } from "./intake.js";
import { Output, type Unread } from "./output.js";
import { encodeResponse, type DecodedRequest } from "./session-codec.js";
import { toStatus } from "./status.js";
import type { Turns } from "./turns.js";

/** What all the session streams of a coordinator share. */
export interface SessionHost {
  readonly coordinator: Coordinator;
  readonly gate: Gate;
  readonly limits: ServerLimits;
  readonly turns: Turns;
  readonly unread: Unread;
}

/** Takes each `Locks.Session` call before grpc-js wraps it in a Node stream, which costs time and memory and reads ahead. */
export function sessionInterceptor(host: SessionHost): ServerInterceptor {
  return ({ path }, call) => {
    if (path !== locksService.Session.path) return call as ServerInterceptingCall;
    return new ServerInterceptingCall(call, { start: () => listen(host, call) });
  };
}

function listen(host: SessionHost, call: ServerInterceptingCallInterface): void {
  let joined: SessionCall | undefined;
  call.start({
    onReceiveMetadata(metadata) {
      joined = new SessionCall(host, call, metadata);
      joined.intake.read();
    },
    onReceiveMessage: (bytes: Buffer) => joined?.intake.take(bytes),
    onReceiveHalfClose: () => joined?.intake.end(),
    // It follows every ending, a lost peer and our own status included.
    onCancel: () => joined?.gone(),
  });
}

/** Joins one `Locks.Session` stream to the core. */
class SessionCall implements Peer, Receiver {
  readonly account: string | undefined;
  private readonly caller: Caller | undefined;
  readonly intake: Intake;
  private readonly output: Output;
  private readonly arrived: () => void;
  private session: Session | undefined;
  private isOver = false;

  constructor(
    private readonly host: SessionHost,
    call: ServerInterceptingCallInterface,
    metadata: Metadata,
  ) {
    const { gate, limits } = host;
    this.caller = gate.identify(metadata);
    this.account = this.caller?.account;
    // Room for a session that comes from a coordinator with a higher limit, so that it loses only the excess.
    const maxResumed = 2 * Math.max(limits.claimsPerSession, DEFAULT_LIMITS.claimsPerSession);
    this.intake = new Intake(call, host.turns, maxResumed, this);
    this.output = new Output(call, limits, host.unread);
    this.arrived = gate.awaitRequest(this.caller !== undefined, (refusal) => this.dismiss(refusal));
  }

  mayLock(name: string): boolean {
    return this.caller?.may("lock", name) ?? false;
  }

  /**
   * HTTP/2 writes its sockets just before a turn's immediates run, so a response made in one would wait for all the input of
   * the next turn. Only what follows a response that is still being written waits, which gathers it into one.
   */
  prompt(flush: () => void): void {
    if (this.output.isIdle) process.nextTick(flush);
    else setImmediate(flush);
  }

  /** The core counts each part of a large request. A part arrives after its request was sent, so its lease holds. */
  send({ events, validForMs, received: parts }: Response): void {
    const received = Math.min(parts, this.intake.received);
    this.output.write(encodeResponse({ events, validForMs, received }), events.length || 1);
    const { excess } = this.output;
    // Not from inside the core's own call.
    if (excess) queueMicrotask(() => this.dismiss(excess));
  }

  close(reason: Reason, message: string): void {
    this.end({ reason, message });
  }

  receive(part: DecodedRequest): void {
    if (!this.session) this.arrived();
    this.session ??= this.host.coordinator.open(this, part.open);
    this.session?.receive(part);
  }

  fail(error: Error): void {
    this.dismiss(invalid(`a request can't be decoded: ${error.message}`));
  }

  /** After this turn's events have gone out. */
  finish(): void {
    setImmediate(() => this.drop());
  }

  gone(): void {
    this.intake.lastly(() => {
      this.drop();
      this.output.discard();
    });
  }

  private dismiss(refusal: Refusal): void {
    if (this.isOver) return;
    if (this.session) return this.session.dismiss(refusal);
    this.send({ events: [{ kind: "closed", ...refusal }], received: 0, validForMs: 0 });
    this.end(refusal);
  }

  private drop(): void {
    this.arrived();
    this.session?.drop();
    this.end();
  }

  private end(refusal?: Refusal): void {
    if (this.isOver) return;
    this.isOver = true;
    this.intake.stop();
    this.output.end(refusal && toStatus(refusal));
  }
}
