import type { StatusObject } from "@grpc/grpc-js";
import type { Acquire as WireAcquire } from "../gen/tenure/v1/Acquire.js";
import type { Command as WireCommand } from "../gen/tenure/v1/Command.js";
import type { Event__Output } from "../gen/tenure/v1/Event.js";
import type { SessionRequest } from "../gen/tenure/v1/SessionRequest.js";
import type { SessionResponse__Output } from "../gen/tenure/v1/SessionResponse.js";
import type { Dial } from "../lease/stream.js";
import type { Acquire, Command, Event, Request, Response } from "../protocol/messages.js";
import { locksService } from "../protocol/service.js";
import * as wire from "../protocol/wire.js";
import { statusError, type Channels } from "./channel.js";

/** Session streams over gRPC. */
export function grpcDial(channels: Channels): Dial {
  const { path, requestSerialize, responseDeserialize } = locksService.Session;
  return (address, handlers) => {
    const client = channels.open(address);
    const call = client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize, channels.metadata());
    let isClosed = false;
    let wasHeard = false;
    call.on("data", (response: SessionResponse__Output) => {
      wasHeard = true;
      if (!isClosed) handlers.response(decodeResponse(response));
    });
    // Every ending also gives a status.
    call.on("error", () => {});
    call.on("status", (status: StatusObject) => {
      if (!isClosed) handlers.broken(statusError(address, status, wasHeard ? "STREAM_DROPPED" : "UNREACHABLE"));
    });
    return {
      send: (request) => void call.write(encodeRequest(request)),
      close() {
        isClosed = true;
        // Later, so that holders hear of a loss before the coordinator can pass their locks on.
        setImmediate(() => {
          call.cancel();
          client.close();
        });
      },
    };
  };
}

function encodeRequest({ open, resume, commands }: Request): SessionRequest {
  return {
    open,
    commands: commands.map(encodeCommand),
    resume: resume && {
      ...resume,
      claims: resume.claims.map(({ acquire, state, fence, heldMs }) => ({
        acquire: encodeAcquire(acquire),
        state: wire.WIRE_CLAIM_STATES[state],
        fence: wire.toLong(fence),
        heldMs,
      })),
    },
  };
}

function encodeCommand(command: Command): WireCommand {
  if (command.kind === "acquire") return { acquire: encodeAcquire(command) };
  return command.kind === "release" ? { release: command } : { cancel: command };
}

/** Defaults are left unset, which keeps them off the wire. */
function encodeAcquire(acquire: Acquire): WireAcquire {
  return {
    claimId: acquire.claimId,
    names: acquire.names as string[],
    waitMs: acquire.waitMs,
    mode: acquire.mode === "exclusive" ? undefined : wire.WIRE_MODES[acquire.mode],
    limit: acquire.limit || undefined,
    permits: acquire.permits || undefined,
    maxHoldMs: acquire.maxHoldMs || undefined,
    minHoldMs: acquire.minHoldMs || undefined,
    value: acquire.value || undefined,
    brief: acquire.brief || undefined,
  };
}

function decodeResponse(response: SessionResponse__Output): Response {
  return {
    events: response.events.map(decodeEvent).filter((event) => event !== undefined),
    received: wire.toNumber(response.received),
    validForMs: response.validForMs ?? 0,
  };
}

function decodeEvent(event: Event__Output): Event | undefined {
  const { granted, released, queued, busy, opened, draining, closed } = event;
  const claimId = wire.toNumber((granted ?? released ?? queued ?? busy ?? event.lost ?? event.rejected)?.claimId);
  if (granted) return { kind: "granted", claimId, fence: wire.toBigInt(granted.fence) };
  if (released) return { kind: "released", claimId };
  if (queued)
    return { kind: "queued", claimId, ahead: queued.ahead ?? 0, holders: queued.holders.map(wire.decodeEntry) };
  if (busy) return { kind: "busy", claimId, holders: busy.holders.map(wire.decodeEntry) };
  const failure = event.lost ?? event.rejected ?? closed;
  if (failure) {
    const why = { reason: wire.decodeReason(failure.reason), message: failure.message ?? "" };
    return closed ? { kind: "closed", ...why } : { kind: event.lost ? "lost" : "rejected", claimId, ...why };
  }
  if (opened) return { kind: "opened", storeId: "", coordinator: "", token: Buffer.alloc(0), ttlMs: 0, ...opened };
  if (draining) return { kind: "draining", timeoutMs: draining.timeoutMs ?? 0 };
  return event.resumed && { kind: "resumed" };
}
