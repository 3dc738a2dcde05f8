import { tenure } from "../gen/locks.js";

interface Codec<Given, Decoded> {
  encode(message: Given): { finish(): Uint8Array };
  decode(bytes: Uint8Array): Decoded;
}

/** What grpc-js needs to make a call or to serve it. */
export interface Method<Request, DecodedRequest, Response, DecodedResponse> {
  readonly path: string;
  readonly requestSerialize: (request: Request) => Buffer;
  readonly requestDeserialize: (bytes: Buffer) => DecodedRequest;
  readonly responseSerialize: (response: Response) => Buffer;
  readonly responseDeserialize: (bytes: Buffer) => DecodedResponse;
}

function method<Request, DecodedRequest, Response, DecodedResponse>(
  name: string,
  request: Codec<Request, DecodedRequest>,
  response: Codec<Response, DecodedResponse>,
): Method<Request, DecodedRequest, Response, DecodedResponse> {
  return {
    path: `/tenure.v1.Locks/${name}`,
    requestSerialize: (message) => request.encode(message).finish() as Buffer,
    requestDeserialize: (bytes) => request.decode(bytes),
    responseSerialize: (message) => response.encode(message).finish() as Buffer,
    responseDeserialize: (bytes) => response.decode(bytes),
  };
}

const { v1 } = tenure;

export const locksService = {
  Session: method("Session", v1.SessionRequest, v1.SessionResponse),
  Watch: method("Watch", v1.WatchRequest, v1.WatchResponse),
  List: method("List", v1.ListRequest, v1.ListResponse),
  Inspect: method("Inspect", v1.InspectRequest, v1.InspectResponse),
  Check: method("Check", v1.CheckRequest, v1.CheckResponse),
  Revoke: method("Revoke", v1.RevokeRequest, v1.RevokeResponse),
};

export const REASON_TRAILER = "tenure-reason";
export const MAX_REQUEST_BYTES = 1 << 20;
export const MAX_MESSAGE_BYTES = 16 << 20;
