// Original file: proto/tenure/v1/locks.proto

import type { Long } from '@grpc/proto-loader';

export interface CheckRequest {
  'name'?: (string);
  'fence'?: (number | string | Long);
}

export interface CheckRequest__Output {
  'name'?: (string);
  'fence'?: (Long);
}
