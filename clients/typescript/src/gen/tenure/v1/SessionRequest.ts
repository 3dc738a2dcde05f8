// Original file: proto/tenure/v1/locks.proto

import type { Open as _tenure_v1_Open, Open__Output as _tenure_v1_Open__Output } from '../../tenure/v1/Open.js';
import type { Command as _tenure_v1_Command, Command__Output as _tenure_v1_Command__Output } from '../../tenure/v1/Command.js';
import type { Resume as _tenure_v1_Resume, Resume__Output as _tenure_v1_Resume__Output } from '../../tenure/v1/Resume.js';

export interface SessionRequest {
  'open'?: (_tenure_v1_Open | null);
  'commands'?: (_tenure_v1_Command)[];
  'resume'?: (_tenure_v1_Resume | null);
}

export interface SessionRequest__Output {
  'open'?: (_tenure_v1_Open__Output);
  'commands': (_tenure_v1_Command__Output)[];
  'resume'?: (_tenure_v1_Resume__Output);
}
