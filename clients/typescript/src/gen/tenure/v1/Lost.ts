// Original file: proto/tenure/v1/locks.proto

import type { Reason as _tenure_v1_Reason, Reason__Output as _tenure_v1_Reason__Output } from '../../tenure/v1/Reason.js';
import type { Long } from '@grpc/proto-loader';

export interface Lost {
  'claimId'?: (number | string | Long);
  'reason'?: (_tenure_v1_Reason);
  'message'?: (string);
}

export interface Lost__Output {
  'claimId'?: (Long);
  'reason'?: (_tenure_v1_Reason__Output);
  'message'?: (string);
}
