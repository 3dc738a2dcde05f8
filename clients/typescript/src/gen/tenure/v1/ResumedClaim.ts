// Original file: proto/tenure/v1/locks.proto

import type { Acquire as _tenure_v1_Acquire, Acquire__Output as _tenure_v1_Acquire__Output } from '../../tenure/v1/Acquire.js';
import type { ClaimState as _tenure_v1_ClaimState, ClaimState__Output as _tenure_v1_ClaimState__Output } from '../../tenure/v1/ClaimState.js';
import type { Long } from '@grpc/proto-loader';

export interface ResumedClaim {
  'acquire'?: (_tenure_v1_Acquire | null);
  'state'?: (_tenure_v1_ClaimState);
  'fence'?: (number | string | Long);
  'heldMs'?: (number);
}

export interface ResumedClaim__Output {
  'acquire'?: (_tenure_v1_Acquire__Output);
  'state'?: (_tenure_v1_ClaimState__Output);
  'fence'?: (Long);
  'heldMs'?: (number);
}
