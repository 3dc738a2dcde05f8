// Original file: proto/tenure/v1/locks.proto

import type { ResumedClaim as _tenure_v1_ResumedClaim, ResumedClaim__Output as _tenure_v1_ResumedClaim__Output } from '../../tenure/v1/ResumedClaim.js';

export interface Resume {
  'token'?: (Buffer | Uint8Array | string);
  'epoch'?: (number);
  'claims'?: (_tenure_v1_ResumedClaim)[];
}

export interface Resume__Output {
  'token'?: (Buffer);
  'epoch'?: (number);
  'claims': (_tenure_v1_ResumedClaim__Output)[];
}
