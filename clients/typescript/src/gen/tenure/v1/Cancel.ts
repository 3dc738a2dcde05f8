// Original file: proto/tenure/v1/locks.proto

import type { Long } from '@grpc/proto-loader';

export interface Cancel {
  'claimId'?: (number | string | Long);
}

export interface Cancel__Output {
  'claimId'?: (Long);
}
