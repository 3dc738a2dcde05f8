// Original file: proto/tenure/v1/locks.proto

import type { Entry as _tenure_v1_Entry, Entry__Output as _tenure_v1_Entry__Output } from '../../tenure/v1/Entry.js';

export interface RevokeResponse {
  'revoked'?: (_tenure_v1_Entry)[];
}

export interface RevokeResponse__Output {
  'revoked': (_tenure_v1_Entry__Output)[];
}
