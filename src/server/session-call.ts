import type { ServerDuplexStream } from "@grpc/grpc-js";
import type { SessionResponse } from "../../clients/typescript/src/gen/tenure/v1/SessionResponse.js";
import type { Coordinator } from "../core/coordinator.js";
import type { Refusal } from "../core/limits.js";
import type { Peer } from "../core/ports.js";
import type { Session } from "../core/session.js";
import { encodeResponse, type DecodedRequest } from "./session-codec.js";
import { toStatus } from "./status.js";

/** How long a stream may stay open without a first request. */
const OPEN_TIMEOUT_MS = 60_000;
const MAX_UNREAD_EVENTS = 100_000;

const SLOW_READER: Refusal = {
  reason: "SLOW_READER",
  message: `more than ${MAX_UNREAD_EVENTS} events are waiting for this client to read them`,
};

/** Joins one `Locks.Session` stream to the core. */
export function serveSession(
  coordinator: Coordinator,
  call: ServerDuplexStream<DecodedRequest, SessionResponse>,
): void {
  let session: Session | undefined;
  let isOver = false;
  let unread = 0;

  const peer: Peer = {
    mayLock: () => true,
    send(response) {
      const weight = 1 + response.events.length;
      unread += weight;
      call.write(encodeResponse(response), () => (unread -= weight));
      // grpc-js buffers without limit. Not from inside the core's own call.
      if (unread > MAX_UNREAD_EVENTS) queueMicrotask(() => session?.dismiss(SLOW_READER));
    },
    close(reason, message) {
      isOver = true;
      // destroy() would send no status.
      call.emit("error", toStatus({ reason, message }));
    },
  };
  const silence = setTimeout(() => peer.close("LEASE_EXPIRED", "no request came on the stream"), OPEN_TIMEOUT_MS);

  call.on("data", (request: DecodedRequest) => {
    if (isOver) return;
    if (!session) clearTimeout(silence);
    session ??= coordinator.open(peer, request.open);
    session?.receive(request);
  });

  // A lost peer gives no `error`, a half-close gives only `end`, and `cancelled` also follows success.
  const drop = (): void => {
    clearTimeout(silence);
    session?.drop();
    if (!isOver) call.end();
    isOver = true;
  };
  call.on("cancelled", drop).on("close", drop);
  call.on("end", () => setImmediate(drop));
}
