// Original file: proto/tenure/v1/locks.proto

import type { Long } from '@grpc/proto-loader';

export interface Release {
  'claimId'?: (number | string | Long);
}

export interface Release__Output {
  'claimId'?: (Long);
}
