// Original file: proto/tenure/v1/locks.proto

import type { LockSummary as _tenure_v1_LockSummary, LockSummary__Output as _tenure_v1_LockSummary__Output } from '../../tenure/v1/LockSummary.js';

export interface ListResponse {
  'locks'?: (_tenure_v1_LockSummary)[];
  'nextPageToken'?: (string);
}

export interface ListResponse__Output {
  'locks': (_tenure_v1_LockSummary__Output)[];
  'nextPageToken'?: (string);
}
