import type { handleUnaryCall, MethodDefinition, Server, ServerWritableStream, ServiceDefinition } from "@grpc/grpc-js";
import type { tenure } from "../../../clients/typescript/src/gen/locks.js";
import { LockError } from "../../../clients/typescript/src/protocol/errors.js";
import { locksService } from "../../../clients/typescript/src/protocol/service.js";
import { encodeEntry, toBigInt } from "../../../clients/typescript/src/protocol/wire.js";
import type { Refusal } from "../../core/limits.js";
import { UNAUTHENTICATED } from "../access/keyring.js";
import { throwIf, type Asker, type Queries } from "../queries/queries.js";
import type { Gate } from "./gate.js";
import { checkSize, checkUtf8 } from "./session-codec.js";
import { serveWatch } from "./watch-call.js";

/**
 * Adds `tenure.v1.Locks` to a server, with the generated codecs in place of the slower ones of its definition. `Session`
 * has no handler, because `sessionInterceptor` takes its calls.
 */
export function addLocksService(server: Server, definition: ServiceDefinition, gate: Gate, queries: Queries): void {
  function unary<Request extends Query, Response>(
    answer: (asker: Asker, request: Request) => Promise<Response>,
  ): handleUnaryCall<Request, Response> {
    return async (call, callback) => {
      try {
        const caller = gate.identify(call.metadata);
        if (!caller) throw new LockError(UNAUTHENTICATED.reason, UNAUTHENTICATED.message);
        throwIf(call.request.refusal);
        callback(
          null,
          await answer({ caller, connection: call.getPeer(), isGone: () => call.cancelled }, call.request),
        );
      } catch (error) {
        callback(error instanceof LockError ? gate.refusal(error) : (error as Error));
      }
    };
  }

  const handlers = {
    Watch(call: ServerWritableStream<Query, tenure.v1.IWatchResponse>): void {
      const { name = "", refusal: malformed }: Query = call.request;
      const caller = gate.identify(call.metadata);
      const refusal = caller && (malformed ?? queries.checkWatch(caller, name));
      if (caller && !refusal) serveWatch(queries.watchers, caller, name, call);
      else call.emit("error", gate.refusal(refusal ?? UNAUTHENTICATED));
    },
    List: unary(
      async (asker, { prefix, pageSize, pageToken }: tenure.v1.ListRequest): Promise<tenure.v1.IListResponse> => {
        const { locks, nextPageToken } = await queries.list(asker, prefix, pageSize, pageToken);
        return {
          locks: locks.map((lock) => ({ ...lock, holder: lock.holder && encodeEntry(lock.holder) })),
          nextPageToken,
        };
      },
    ),
    Inspect: unary(async (asker, { name }: tenure.v1.InspectRequest): Promise<tenure.v1.IInspectResponse> => {
      const queue = await queries.inspect(asker, name);
      return { ...queue, holders: queue.holders.map(encodeEntry), waiters: queue.waiters.map(encodeEntry) };
    }),
    Check: unary(async (asker, { name, fence }: tenure.v1.CheckRequest): Promise<tenure.v1.ICheckResponse> => ({
      current: await queries.check(asker, name, toBigInt(fence)),
    })),
    Revoke: unary(
      async (asker, { name, fence, force, who, why }: tenure.v1.RevokeRequest): Promise<tenure.v1.IRevokeResponse> => {
        const revoked = await queries.revoke(asker, { name, fence: toBigInt(fence), force, who, why });
        return { revoked: revoked.map(encodeEntry) };
      },
    ),
  };

  const { Session, ...queryMethods } = locksService;
  const asIs = (bytes: Buffer): Buffer => bytes;
  const methods = { Session: { ...definition.Session, ...Session, requestDeserialize: asIs, responseSerialize: asIs } };
  for (const [name, method] of Object.entries(queryMethods))
    Object.assign(methods, { [name]: { ...definition[name], ...checked(method) } });
  server.addService(methods as ServiceDefinition, handlers);
}

interface Query {
  readonly name?: string;
  readonly prefix?: string;
  /** Found while the message's bytes were still at hand. */
  readonly refusal?: Refusal | undefined;
}

function checked<Method extends Pick<MethodDefinition<Query, unknown>, "requestDeserialize">>(method: Method): Method {
  const requestDeserialize = (bytes: Buffer): Query => {
    const refusal = checkSize(bytes.length);
    if (refusal) return { refusal };
    const request = method.requestDeserialize(bytes);
    return Object.assign(request, { refusal: checkUtf8(request.name ?? request.prefix ?? "", bytes) });
  };
  return { ...method, requestDeserialize };
}
