// Original file: proto/tenure/v1/locks.proto

import type { Acquire as _tenure_v1_Acquire, Acquire__Output as _tenure_v1_Acquire__Output } from '../../tenure/v1/Acquire.js';
import type { Cancel as _tenure_v1_Cancel, Cancel__Output as _tenure_v1_Cancel__Output } from '../../tenure/v1/Cancel.js';
import type { Release as _tenure_v1_Release, Release__Output as _tenure_v1_Release__Output } from '../../tenure/v1/Release.js';

export interface Command {
  'acquire'?: (_tenure_v1_Acquire | null);
  'cancel'?: (_tenure_v1_Cancel | null);
  'release'?: (_tenure_v1_Release | null);
  'kind'?: "acquire"|"cancel"|"release";
}

export interface Command__Output {
  'acquire'?: (_tenure_v1_Acquire__Output);
  'cancel'?: (_tenure_v1_Cancel__Output);
  'release'?: (_tenure_v1_Release__Output);
}
