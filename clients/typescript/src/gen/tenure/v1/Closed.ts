// Original file: proto/tenure/v1/locks.proto

import type { Reason as _tenure_v1_Reason, Reason__Output as _tenure_v1_Reason__Output } from '../../tenure/v1/Reason.js';

export interface Closed {
  'reason'?: (_tenure_v1_Reason);
  'message'?: (string);
}

export interface Closed__Output {
  'reason'?: (_tenure_v1_Reason__Output);
  'message'?: (string);
}
