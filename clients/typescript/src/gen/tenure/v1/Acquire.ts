// Original file: proto/tenure/v1/locks.proto

import type { Mode as _tenure_v1_Mode, Mode__Output as _tenure_v1_Mode__Output } from '../../tenure/v1/Mode.js';
import type { Long } from '@grpc/proto-loader';

export interface Acquire {
  'claimId'?: (number | string | Long);
  'names'?: (string)[];
  'waitMs'?: (number);
  'mode'?: (_tenure_v1_Mode);
  'limit'?: (number);
  'permits'?: (number);
  'maxHoldMs'?: (number);
  'minHoldMs'?: (number);
  'value'?: (string);
  'brief'?: (boolean);
  '_waitMs'?: "waitMs";
}

export interface Acquire__Output {
  'claimId'?: (Long);
  'names': (string)[];
  'waitMs'?: (number);
  'mode'?: (_tenure_v1_Mode__Output);
  'limit'?: (number);
  'permits'?: (number);
  'maxHoldMs'?: (number);
  'minHoldMs'?: (number);
  'value'?: (string);
  'brief'?: (boolean);
}
