// Original file: proto/tenure/v1/locks.proto

import type { Mode as _tenure_v1_Mode, Mode__Output as _tenure_v1_Mode__Output } from '../../tenure/v1/Mode.js';
import type { Long } from '@grpc/proto-loader';

export interface Entry {
  'name'?: (string);
  'owner'?: (string);
  'mode'?: (_tenure_v1_Mode);
  'limit'?: (number);
  'permits'?: (number);
  'fence'?: (number | string | Long);
  'value'?: (string);
  'coordinator'?: (string);
  'queuedAtMs'?: (number | string | Long);
  'heldMs'?: (number | string | Long);
  'path'?: (string);
  'lingering'?: (boolean);
  'revoked'?: (boolean);
  '_heldMs'?: "heldMs";
}

export interface Entry__Output {
  'name'?: (string);
  'owner'?: (string);
  'mode'?: (_tenure_v1_Mode__Output);
  'limit'?: (number);
  'permits'?: (number);
  'fence'?: (Long);
  'value'?: (string);
  'coordinator'?: (string);
  'queuedAtMs'?: (Long);
  'heldMs'?: (Long);
  'path'?: (string);
  'lingering'?: (boolean);
  'revoked'?: (boolean);
}
