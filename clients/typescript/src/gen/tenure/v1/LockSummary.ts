// Original file: proto/tenure/v1/locks.proto

import type { Entry as _tenure_v1_Entry, Entry__Output as _tenure_v1_Entry__Output } from '../../tenure/v1/Entry.js';

export interface LockSummary {
  'name'?: (string);
  'holderCount'?: (number);
  'waiterCount'?: (number);
  'holder'?: (_tenure_v1_Entry | null);
}

export interface LockSummary__Output {
  'name'?: (string);
  'holderCount'?: (number);
  'waiterCount'?: (number);
  'holder'?: (_tenure_v1_Entry__Output);
}
