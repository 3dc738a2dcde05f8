// Original file: proto/tenure/v1/locks.proto

import type * as grpc from '@grpc/grpc-js'
import type { MethodDefinition } from '@grpc/proto-loader'
import type { CheckRequest as _tenure_v1_CheckRequest, CheckRequest__Output as _tenure_v1_CheckRequest__Output } from '../../tenure/v1/CheckRequest.js';
import type { CheckResponse as _tenure_v1_CheckResponse, CheckResponse__Output as _tenure_v1_CheckResponse__Output } from '../../tenure/v1/CheckResponse.js';
import type { InspectRequest as _tenure_v1_InspectRequest, InspectRequest__Output as _tenure_v1_InspectRequest__Output } from '../../tenure/v1/InspectRequest.js';
import type { InspectResponse as _tenure_v1_InspectResponse, InspectResponse__Output as _tenure_v1_InspectResponse__Output } from '../../tenure/v1/InspectResponse.js';
import type { ListRequest as _tenure_v1_ListRequest, ListRequest__Output as _tenure_v1_ListRequest__Output } from '../../tenure/v1/ListRequest.js';
import type { ListResponse as _tenure_v1_ListResponse, ListResponse__Output as _tenure_v1_ListResponse__Output } from '../../tenure/v1/ListResponse.js';
import type { RevokeRequest as _tenure_v1_RevokeRequest, RevokeRequest__Output as _tenure_v1_RevokeRequest__Output } from '../../tenure/v1/RevokeRequest.js';
import type { RevokeResponse as _tenure_v1_RevokeResponse, RevokeResponse__Output as _tenure_v1_RevokeResponse__Output } from '../../tenure/v1/RevokeResponse.js';
import type { SessionRequest as _tenure_v1_SessionRequest, SessionRequest__Output as _tenure_v1_SessionRequest__Output } from '../../tenure/v1/SessionRequest.js';
import type { SessionResponse as _tenure_v1_SessionResponse, SessionResponse__Output as _tenure_v1_SessionResponse__Output } from '../../tenure/v1/SessionResponse.js';
import type { WatchRequest as _tenure_v1_WatchRequest, WatchRequest__Output as _tenure_v1_WatchRequest__Output } from '../../tenure/v1/WatchRequest.js';
import type { WatchResponse as _tenure_v1_WatchResponse, WatchResponse__Output as _tenure_v1_WatchResponse__Output } from '../../tenure/v1/WatchResponse.js';

export interface LocksClient extends grpc.Client {
  Check(argument: _tenure_v1_CheckRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  Check(argument: _tenure_v1_CheckRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  Check(argument: _tenure_v1_CheckRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  Check(argument: _tenure_v1_CheckRequest, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  check(argument: _tenure_v1_CheckRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  check(argument: _tenure_v1_CheckRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  check(argument: _tenure_v1_CheckRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  check(argument: _tenure_v1_CheckRequest, callback: grpc.requestCallback<_tenure_v1_CheckResponse__Output>): grpc.ClientUnaryCall;
  
  Inspect(argument: _tenure_v1_InspectRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  Inspect(argument: _tenure_v1_InspectRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  Inspect(argument: _tenure_v1_InspectRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  Inspect(argument: _tenure_v1_InspectRequest, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  inspect(argument: _tenure_v1_InspectRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  inspect(argument: _tenure_v1_InspectRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  inspect(argument: _tenure_v1_InspectRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  inspect(argument: _tenure_v1_InspectRequest, callback: grpc.requestCallback<_tenure_v1_InspectResponse__Output>): grpc.ClientUnaryCall;
  
  List(argument: _tenure_v1_ListRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  List(argument: _tenure_v1_ListRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  List(argument: _tenure_v1_ListRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  List(argument: _tenure_v1_ListRequest, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  list(argument: _tenure_v1_ListRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  list(argument: _tenure_v1_ListRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  list(argument: _tenure_v1_ListRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  list(argument: _tenure_v1_ListRequest, callback: grpc.requestCallback<_tenure_v1_ListResponse__Output>): grpc.ClientUnaryCall;
  
  Revoke(argument: _tenure_v1_RevokeRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  Revoke(argument: _tenure_v1_RevokeRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  Revoke(argument: _tenure_v1_RevokeRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  Revoke(argument: _tenure_v1_RevokeRequest, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  revoke(argument: _tenure_v1_RevokeRequest, metadata: grpc.Metadata, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  revoke(argument: _tenure_v1_RevokeRequest, metadata: grpc.Metadata, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  revoke(argument: _tenure_v1_RevokeRequest, options: grpc.CallOptions, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  revoke(argument: _tenure_v1_RevokeRequest, callback: grpc.requestCallback<_tenure_v1_RevokeResponse__Output>): grpc.ClientUnaryCall;
  
  Session(metadata: grpc.Metadata, options?: grpc.CallOptions): grpc.ClientDuplexStream<_tenure_v1_SessionRequest, _tenure_v1_SessionResponse__Output>;
  Session(options?: grpc.CallOptions): grpc.ClientDuplexStream<_tenure_v1_SessionRequest, _tenure_v1_SessionResponse__Output>;
  session(metadata: grpc.Metadata, options?: grpc.CallOptions): grpc.ClientDuplexStream<_tenure_v1_SessionRequest, _tenure_v1_SessionResponse__Output>;
  session(options?: grpc.CallOptions): grpc.ClientDuplexStream<_tenure_v1_SessionRequest, _tenure_v1_SessionResponse__Output>;
  
  Watch(argument: _tenure_v1_WatchRequest, metadata: grpc.Metadata, options?: grpc.CallOptions): grpc.ClientReadableStream<_tenure_v1_WatchResponse__Output>;
  Watch(argument: _tenure_v1_WatchRequest, options?: grpc.CallOptions): grpc.ClientReadableStream<_tenure_v1_WatchResponse__Output>;
  watch(argument: _tenure_v1_WatchRequest, metadata: grpc.Metadata, options?: grpc.CallOptions): grpc.ClientReadableStream<_tenure_v1_WatchResponse__Output>;
  watch(argument: _tenure_v1_WatchRequest, options?: grpc.CallOptions): grpc.ClientReadableStream<_tenure_v1_WatchResponse__Output>;
  
}

export interface LocksHandlers extends grpc.UntypedServiceImplementation {
  Check: grpc.handleUnaryCall<_tenure_v1_CheckRequest__Output, _tenure_v1_CheckResponse>;
  
  Inspect: grpc.handleUnaryCall<_tenure_v1_InspectRequest__Output, _tenure_v1_InspectResponse>;
  
  List: grpc.handleUnaryCall<_tenure_v1_ListRequest__Output, _tenure_v1_ListResponse>;
  
  Revoke: grpc.handleUnaryCall<_tenure_v1_RevokeRequest__Output, _tenure_v1_RevokeResponse>;
  
  Session: grpc.handleBidiStreamingCall<_tenure_v1_SessionRequest__Output, _tenure_v1_SessionResponse>;
  
  Watch: grpc.handleServerStreamingCall<_tenure_v1_WatchRequest__Output, _tenure_v1_WatchResponse>;
  
}

export interface LocksDefinition extends grpc.ServiceDefinition {
  Check: MethodDefinition<_tenure_v1_CheckRequest, _tenure_v1_CheckResponse, _tenure_v1_CheckRequest__Output, _tenure_v1_CheckResponse__Output>
  Inspect: MethodDefinition<_tenure_v1_InspectRequest, _tenure_v1_InspectResponse, _tenure_v1_InspectRequest__Output, _tenure_v1_InspectResponse__Output>
  List: MethodDefinition<_tenure_v1_ListRequest, _tenure_v1_ListResponse, _tenure_v1_ListRequest__Output, _tenure_v1_ListResponse__Output>
  Revoke: MethodDefinition<_tenure_v1_RevokeRequest, _tenure_v1_RevokeResponse, _tenure_v1_RevokeRequest__Output, _tenure_v1_RevokeResponse__Output>
  Session: MethodDefinition<_tenure_v1_SessionRequest, _tenure_v1_SessionResponse, _tenure_v1_SessionRequest__Output, _tenure_v1_SessionResponse__Output>
  Watch: MethodDefinition<_tenure_v1_WatchRequest, _tenure_v1_WatchResponse, _tenure_v1_WatchRequest__Output, _tenure_v1_WatchResponse__Output>
}
