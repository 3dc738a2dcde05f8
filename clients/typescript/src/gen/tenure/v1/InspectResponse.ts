// Original file: proto/tenure/v1/locks.proto

import type { Entry as _tenure_v1_Entry, Entry__Output as _tenure_v1_Entry__Output } from '../../tenure/v1/Entry.js';

export interface InspectResponse {
  'holders'?: (_tenure_v1_Entry)[];
  'waiters'?: (_tenure_v1_Entry)[];
  'holderCount'?: (number);
  'waiterCount'?: (number);
  'path'?: (string);
}

export interface InspectResponse__Output {
  'holders': (_tenure_v1_Entry__Output)[];
  'waiters': (_tenure_v1_Entry__Output)[];
  'holderCount'?: (number);
  'waiterCount'?: (number);
  'path'?: (string);
}
