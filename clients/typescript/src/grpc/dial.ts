import type { StatusObject } from "@grpc/grpc-js";
import type { tenure } from "../gen/locks.js";
import type { Dial } from "../lease/stream.js";
import type { Acquire, Command, EntryInfo, Event, Request, Response } from "../protocol/messages.js";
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
    call.on("data", (response: tenure.v1.SessionResponse) => {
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

function encodeRequest({ open, resume, commands }: Request): tenure.v1.ISessionRequest {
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

function encodeCommand(command: Command): tenure.v1.ICommand {
  if (command.kind === "acquire") return { acquire: encodeAcquire(command) };
  return command.kind === "release" ? { release: command } : { cancel: command };
}

function encodeAcquire(acquire: Acquire): tenure.v1.IAcquire {
  return { ...acquire, names: acquire.names as string[], mode: wire.WIRE_MODES[acquire.mode] };
}

function decodeResponse(response: tenure.v1.SessionResponse): Response {
  return {
    events: response.events.map(decodeEvent).filter((event) => event !== undefined),
    received: wire.toNumber(response.received),
    validForMs: response.validForMs,
  };
}

function decodeEvent(event: tenure.v1.IEvent): Event | undefined {
  const { granted, released, queued, busy, opened, draining, closed } = event;
  const claimId = wire.toNumber((granted ?? released ?? queued ?? busy ?? event.lost ?? event.rejected)?.claimId);
  if (granted) return { kind: "granted", claimId, fence: wire.toBigInt(granted.fence) };
  if (released) return { kind: "released", claimId };
  if (queued) return { kind: "queued", claimId, ahead: queued.ahead ?? 0, holders: decodeHolders(queued) };
  if (busy) return { kind: "busy", claimId, holders: decodeHolders(busy) };
  const failure = event.lost ?? event.rejected ?? closed;
  if (failure) {
    const why = { reason: wire.decodeReason(failure.reason), message: failure.message ?? "" };
    return closed ? { kind: "closed", ...why } : { kind: event.lost ? "lost" : "rejected", claimId, ...why };
  }
  if (opened) {
    const { storeId, coordinator, token, ttlMs } = opened as tenure.v1.Opened;
    return { kind: "opened", storeId, coordinator, token, ttlMs };
  }
  if (draining) return { kind: "draining", timeoutMs: draining.timeoutMs ?? 0 };
  return event.resumed ? { kind: "resumed" } : undefined;
}

function decodeHolders({ holders }: tenure.v1.IBusy): EntryInfo[] {
  return holders?.map(wire.decodeEntry) ?? [];
}
