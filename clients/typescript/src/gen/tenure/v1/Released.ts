// Original file: proto/tenure/v1/locks.proto

import type { Long } from '@grpc/proto-loader';

export interface Released {
  'claimId'?: (number | string | Long);
}

export interface Released__Output {
  'claimId'?: (Long);
}
