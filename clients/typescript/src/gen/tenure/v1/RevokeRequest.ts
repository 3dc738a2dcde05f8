// Original file: proto/tenure/v1/locks.proto

import type { Long } from '@grpc/proto-loader';

export interface RevokeRequest {
  'name'?: (string);
  'fence'?: (number | string | Long);
  'force'?: (boolean);
  'why'?: (string);
  'who'?: (string);
}

export interface RevokeRequest__Output {
  'name'?: (string);
  'fence'?: (Long);
  'force'?: (boolean);
  'why'?: (string);
  'who'?: (string);
}
