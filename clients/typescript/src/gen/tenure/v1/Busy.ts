// Original file: proto/tenure/v1/locks.proto

import type { Entry as _tenure_v1_Entry, Entry__Output as _tenure_v1_Entry__Output } from '../../tenure/v1/Entry.js';
import type { Long } from '@grpc/proto-loader';

export interface Busy {
  'claimId'?: (number | string | Long);
  'holders'?: (_tenure_v1_Entry)[];
}

export interface Busy__Output {
  'claimId'?: (Long);
  'holders': (_tenure_v1_Entry__Output)[];
}
