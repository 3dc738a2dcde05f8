import type * as grpc from '@grpc/grpc-js';
import type { EnumTypeDefinition, MessageTypeDefinition } from '@grpc/proto-loader';

import type { Acquire as _tenure_v1_Acquire, Acquire__Output as _tenure_v1_Acquire__Output } from './tenure/v1/Acquire.js';
import type { Busy as _tenure_v1_Busy, Busy__Output as _tenure_v1_Busy__Output } from './tenure/v1/Busy.js';
import type { Cancel as _tenure_v1_Cancel, Cancel__Output as _tenure_v1_Cancel__Output } from './tenure/v1/Cancel.js';
import type { CheckRequest as _tenure_v1_CheckRequest, CheckRequest__Output as _tenure_v1_CheckRequest__Output } from './tenure/v1/CheckRequest.js';
import type { CheckResponse as _tenure_v1_CheckResponse, CheckResponse__Output as _tenure_v1_CheckResponse__Output } from './tenure/v1/CheckResponse.js';
import type { Closed as _tenure_v1_Closed, Closed__Output as _tenure_v1_Closed__Output } from './tenure/v1/Closed.js';
import type { Command as _tenure_v1_Command, Command__Output as _tenure_v1_Command__Output } from './tenure/v1/Command.js';
import type { Draining as _tenure_v1_Draining, Draining__Output as _tenure_v1_Draining__Output } from './tenure/v1/Draining.js';
import type { Entry as _tenure_v1_Entry, Entry__Output as _tenure_v1_Entry__Output } from './tenure/v1/Entry.js';
import type { Event as _tenure_v1_Event, Event__Output as _tenure_v1_Event__Output } from './tenure/v1/Event.js';
import type { Granted as _tenure_v1_Granted, Granted__Output as _tenure_v1_Granted__Output } from './tenure/v1/Granted.js';
import type { InspectRequest as _tenure_v1_InspectRequest, InspectRequest__Output as _tenure_v1_InspectRequest__Output } from './tenure/v1/InspectRequest.js';
import type { InspectResponse as _tenure_v1_InspectResponse, InspectResponse__Output as _tenure_v1_InspectResponse__Output } from './tenure/v1/InspectResponse.js';
import type { ListRequest as _tenure_v1_ListRequest, ListRequest__Output as _tenure_v1_ListRequest__Output } from './tenure/v1/ListRequest.js';
import type { ListResponse as _tenure_v1_ListResponse, ListResponse__Output as _tenure_v1_ListResponse__Output } from './tenure/v1/ListResponse.js';
import type { LockSummary as _tenure_v1_LockSummary, LockSummary__Output as _tenure_v1_LockSummary__Output } from './tenure/v1/LockSummary.js';
import type { LocksClient as _tenure_v1_LocksClient, LocksDefinition as _tenure_v1_LocksDefinition } from './tenure/v1/Locks.js';
import type { Lost as _tenure_v1_Lost, Lost__Output as _tenure_v1_Lost__Output } from './tenure/v1/Lost.js';
import type { Open as _tenure_v1_Open, Open__Output as _tenure_v1_Open__Output } from './tenure/v1/Open.js';
import type { Opened as _tenure_v1_Opened, Opened__Output as _tenure_v1_Opened__Output } from './tenure/v1/Opened.js';
import type { Queued as _tenure_v1_Queued, Queued__Output as _tenure_v1_Queued__Output } from './tenure/v1/Queued.js';
import type { Rejected as _tenure_v1_Rejected, Rejected__Output as _tenure_v1_Rejected__Output } from './tenure/v1/Rejected.js';
import type { Release as _tenure_v1_Release, Release__Output as _tenure_v1_Release__Output } from './tenure/v1/Release.js';
import type { Released as _tenure_v1_Released, Released__Output as _tenure_v1_Released__Output } from './tenure/v1/Released.js';
import type { Resume as _tenure_v1_Resume, Resume__Output as _tenure_v1_Resume__Output } from './tenure/v1/Resume.js';
import type { Resumed as _tenure_v1_Resumed, Resumed__Output as _tenure_v1_Resumed__Output } from './tenure/v1/Resumed.js';
import type { ResumedClaim as _tenure_v1_ResumedClaim, ResumedClaim__Output as _tenure_v1_ResumedClaim__Output } from './tenure/v1/ResumedClaim.js';
import type { RevokeRequest as _tenure_v1_RevokeRequest, RevokeRequest__Output as _tenure_v1_RevokeRequest__Output } from './tenure/v1/RevokeRequest.js';
import type { RevokeResponse as _tenure_v1_RevokeResponse, RevokeResponse__Output as _tenure_v1_RevokeResponse__Output } from './tenure/v1/RevokeResponse.js';
import type { SessionRequest as _tenure_v1_SessionRequest, SessionRequest__Output as _tenure_v1_SessionRequest__Output } from './tenure/v1/SessionRequest.js';
import type { SessionResponse as _tenure_v1_SessionResponse, SessionResponse__Output as _tenure_v1_SessionResponse__Output } from './tenure/v1/SessionResponse.js';
import type { WatchRequest as _tenure_v1_WatchRequest, WatchRequest__Output as _tenure_v1_WatchRequest__Output } from './tenure/v1/WatchRequest.js';
import type { WatchResponse as _tenure_v1_WatchResponse, WatchResponse__Output as _tenure_v1_WatchResponse__Output } from './tenure/v1/WatchResponse.js';

type SubtypeConstructor<Constructor extends new (...args: any) => any, Subtype> = {
  new(...args: ConstructorParameters<Constructor>): Subtype;
};

export interface ProtoGrpcType {
  tenure: {
    v1: {
      Acquire: MessageTypeDefinition<_tenure_v1_Acquire, _tenure_v1_Acquire__Output>
      Busy: MessageTypeDefinition<_tenure_v1_Busy, _tenure_v1_Busy__Output>
      Cancel: MessageTypeDefinition<_tenure_v1_Cancel, _tenure_v1_Cancel__Output>
      CheckRequest: MessageTypeDefinition<_tenure_v1_CheckRequest, _tenure_v1_CheckRequest__Output>
      CheckResponse: MessageTypeDefinition<_tenure_v1_CheckResponse, _tenure_v1_CheckResponse__Output>
      ClaimState: EnumTypeDefinition
      Closed: MessageTypeDefinition<_tenure_v1_Closed, _tenure_v1_Closed__Output>
      Command: MessageTypeDefinition<_tenure_v1_Command, _tenure_v1_Command__Output>
      Draining: MessageTypeDefinition<_tenure_v1_Draining, _tenure_v1_Draining__Output>
      Entry: MessageTypeDefinition<_tenure_v1_Entry, _tenure_v1_Entry__Output>
      Event: MessageTypeDefinition<_tenure_v1_Event, _tenure_v1_Event__Output>
      Granted: MessageTypeDefinition<_tenure_v1_Granted, _tenure_v1_Granted__Output>
      InspectRequest: MessageTypeDefinition<_tenure_v1_InspectRequest, _tenure_v1_InspectRequest__Output>
      InspectResponse: MessageTypeDefinition<_tenure_v1_InspectResponse, _tenure_v1_InspectResponse__Output>
      ListRequest: MessageTypeDefinition<_tenure_v1_ListRequest, _tenure_v1_ListRequest__Output>
      ListResponse: MessageTypeDefinition<_tenure_v1_ListResponse, _tenure_v1_ListResponse__Output>
      LockSummary: MessageTypeDefinition<_tenure_v1_LockSummary, _tenure_v1_LockSummary__Output>
      Locks: SubtypeConstructor<typeof grpc.Client, _tenure_v1_LocksClient> & { service: _tenure_v1_LocksDefinition }
      Lost: MessageTypeDefinition<_tenure_v1_Lost, _tenure_v1_Lost__Output>
      Mode: EnumTypeDefinition
      Open: MessageTypeDefinition<_tenure_v1_Open, _tenure_v1_Open__Output>
      Opened: MessageTypeDefinition<_tenure_v1_Opened, _tenure_v1_Opened__Output>
      Queued: MessageTypeDefinition<_tenure_v1_Queued, _tenure_v1_Queued__Output>
      Reason: EnumTypeDefinition
      Rejected: MessageTypeDefinition<_tenure_v1_Rejected, _tenure_v1_Rejected__Output>
      Release: MessageTypeDefinition<_tenure_v1_Release, _tenure_v1_Release__Output>
      Released: MessageTypeDefinition<_tenure_v1_Released, _tenure_v1_Released__Output>
      Resume: MessageTypeDefinition<_tenure_v1_Resume, _tenure_v1_Resume__Output>
      Resumed: MessageTypeDefinition<_tenure_v1_Resumed, _tenure_v1_Resumed__Output>
      ResumedClaim: MessageTypeDefinition<_tenure_v1_ResumedClaim, _tenure_v1_ResumedClaim__Output>
      RevokeRequest: MessageTypeDefinition<_tenure_v1_RevokeRequest, _tenure_v1_RevokeRequest__Output>
      RevokeResponse: MessageTypeDefinition<_tenure_v1_RevokeResponse, _tenure_v1_RevokeResponse__Output>
      SessionRequest: MessageTypeDefinition<_tenure_v1_SessionRequest, _tenure_v1_SessionRequest__Output>
      SessionResponse: MessageTypeDefinition<_tenure_v1_SessionResponse, _tenure_v1_SessionResponse__Output>
      WatchRequest: MessageTypeDefinition<_tenure_v1_WatchRequest, _tenure_v1_WatchRequest__Output>
      WatchResponse: MessageTypeDefinition<_tenure_v1_WatchResponse, _tenure_v1_WatchResponse__Output>
      WatchState: EnumTypeDefinition
    }
  }
}

