import type { handleUnaryCall, MethodDefinition, Server } from "@grpc/grpc-js";
import type { LocksHandlers } from "../../clients/typescript/src/gen/tenure/v1/Locks.js";
import { LockError } from "../../clients/typescript/src/protocol/errors.js";
import { locksService } from "../../clients/typescript/src/protocol/service.js";
import { encodeEntry, toBigInt } from "../../clients/typescript/src/protocol/wire.js";
import type { Coordinator } from "../core/coordinator.js";
import { checkName, checkText, invalid, MAX_LABEL_BYTES, MAX_NAME_BYTES, type Refusal } from "../core/limits.js";
import type { Gateway } from "../stores/gateway.js";
import type { Log } from "../stores/store.js";
import { Inspector } from "./inspector.js";
import { Revoker } from "./revoker.js";
import { serveSession } from "./session-call.js";
import { checkUtf8, decodeRequest } from "./session-codec.js";
import { throwIf, toStatus } from "./status.js";
import { serveWatch } from "./watch-call.js";
import { Watchers } from "./watchers.js";

const STORE_UNAVAILABLE: Refusal = { reason: "STORE_UNAVAILABLE", message: "the coordinator can't reach its store" };

/** Adds `tenure.v1.Locks` to a server. */
export function addLocksService(server: Server, coordinator: Coordinator, gateway: Gateway, log: Log): void {
  const inspector = new Inspector(gateway, coordinator);
  const revoker = new Revoker(gateway, coordinator, inspector, log);
  const watchers = new Watchers(gateway, inspector);

  function unary<Request, Response>(
    answer: (request: Request) => Promise<Response>,
  ): handleUnaryCall<Request, Response> {
    return (call, callback) => {
      if (!gateway.isHealthy) return callback(toStatus(STORE_UNAVAILABLE));
      answer(call.request).then(
        (response) => callback(null, response),
        (error: unknown) => {
          if (!(error instanceof LockError)) log.debug("a query failed", { error: String(error) });
          callback(toStatus(error instanceof LockError ? error : STORE_UNAVAILABLE));
        },
      );
    };
  }

  const handlers: Pick<LocksHandlers, "Watch" | "List" | "Inspect" | "Check" | "Revoke"> = {
    Watch(call) {
      const refusal = checkNamed(call.request);
      if (refusal) call.emit("error", toStatus(refusal));
      else serveWatch(watchers, call.request.name ?? "", call);
    },
    List: unary(async ({ prefix = "", pageSize = 0, pageToken = "" }) => {
      throwIf(checkText("a prefix", prefix, MAX_NAME_BYTES, "INVALID_NAME"));
      const { locks, nextPageToken } = await inspector.list(prefix, pageSize, pageToken);
      return {
        locks: locks.map((lock) => ({ ...lock, holder: lock.holder && encodeEntry(lock.holder) })),
        nextPageToken,
      };
    }),
    Inspect: unary(async (request) => {
      throwIf(checkNamed(request));
      const queue = await inspector.inspect(request.name ?? "");
      return { ...queue, holders: queue.holders.map(encodeEntry), waiters: queue.waiters.map(encodeEntry) };
    }),
    Check: unary(async (request) => {
      const fence = toBigInt(request.fence);
      throwIf(checkNamed(request) ?? (fence > 0n ? undefined : invalid("a fence is above 0")));
      return { current: await inspector.check(request.name ?? "", fence) };
    }),
    Revoke: unary(async (request) => {
      const { name = "", force = false, who = "", why = "" } = request;
      const fence = toBigInt(request.fence);
      throwIf(checkNamed(request) ?? checkText("who", who, MAX_LABEL_BYTES) ?? checkText("why", why, MAX_LABEL_BYTES));
      if (fence < 0n) throwIf(invalid("a fence is above 0"));
      return { revoked: (await revoker.revoke({ name, fence, force, who, why })).map(encodeEntry) };
    }),
  };

  const { Session, Watch, List, Inspect, Check, Revoke } = locksService;
  server.addService(
    {
      Session: { ...Session, requestDeserialize: decodeRequest },
      List,
      Watch: named(Watch),
      Inspect: named(Inspect),
      Check: named(Check),
      Revoke: named(Revoke),
    },
    { ...handlers, Session: serveSession.bind(null, coordinator) },
  );
}

interface Named {
  readonly name?: string;
  /** Found while the message's bytes were still at hand. */
  readonly refusal?: Refusal | undefined;
}

function named<Method extends Pick<MethodDefinition<Named, unknown>, "requestDeserialize">>(method: Method): Method {
  const requestDeserialize = (bytes: Buffer): Named => {
    const request = method.requestDeserialize(bytes);
    return { ...request, refusal: checkUtf8(request.name ?? "", bytes) };
  };
  return { ...method, requestDeserialize };
}

function checkNamed({ name = "", refusal }: Named): Refusal | undefined {
  return refusal ?? checkName(name);
}
