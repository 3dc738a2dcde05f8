// Original file: proto/tenure/v1/locks.proto

import type { Long } from '@grpc/proto-loader';

export interface Granted {
  'claimId'?: (number | string | Long);
  'fence'?: (number | string | Long);
}

export interface Granted__Output {
  'claimId'?: (Long);
  'fence'?: (Long);
}
