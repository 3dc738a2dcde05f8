// Original file: proto/tenure/v1/locks.proto

import type { Event as _tenure_v1_Event, Event__Output as _tenure_v1_Event__Output } from '../../tenure/v1/Event.js';
import type { Long } from '@grpc/proto-loader';

export interface SessionResponse {
  'events'?: (_tenure_v1_Event)[];
  'received'?: (number | string | Long);
  'validForMs'?: (number);
}

export interface SessionResponse__Output {
  'events': (_tenure_v1_Event__Output)[];
  'received'?: (Long);
  'validForMs'?: (number);
}
