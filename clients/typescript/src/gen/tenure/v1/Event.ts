// Original file: proto/tenure/v1/locks.proto

import type { Opened as _tenure_v1_Opened, Opened__Output as _tenure_v1_Opened__Output } from '../../tenure/v1/Opened.js';
import type { Queued as _tenure_v1_Queued, Queued__Output as _tenure_v1_Queued__Output } from '../../tenure/v1/Queued.js';
import type { Granted as _tenure_v1_Granted, Granted__Output as _tenure_v1_Granted__Output } from '../../tenure/v1/Granted.js';
import type { Busy as _tenure_v1_Busy, Busy__Output as _tenure_v1_Busy__Output } from '../../tenure/v1/Busy.js';
import type { Released as _tenure_v1_Released, Released__Output as _tenure_v1_Released__Output } from '../../tenure/v1/Released.js';
import type { Lost as _tenure_v1_Lost, Lost__Output as _tenure_v1_Lost__Output } from '../../tenure/v1/Lost.js';
import type { Rejected as _tenure_v1_Rejected, Rejected__Output as _tenure_v1_Rejected__Output } from '../../tenure/v1/Rejected.js';
import type { Draining as _tenure_v1_Draining, Draining__Output as _tenure_v1_Draining__Output } from '../../tenure/v1/Draining.js';
import type { Resumed as _tenure_v1_Resumed, Resumed__Output as _tenure_v1_Resumed__Output } from '../../tenure/v1/Resumed.js';
import type { Closed as _tenure_v1_Closed, Closed__Output as _tenure_v1_Closed__Output } from '../../tenure/v1/Closed.js';

export interface Event {
  'opened'?: (_tenure_v1_Opened | null);
  'queued'?: (_tenure_v1_Queued | null);
  'granted'?: (_tenure_v1_Granted | null);
  'busy'?: (_tenure_v1_Busy | null);
  'released'?: (_tenure_v1_Released | null);
  'lost'?: (_tenure_v1_Lost | null);
  'rejected'?: (_tenure_v1_Rejected | null);
  'draining'?: (_tenure_v1_Draining | null);
  'resumed'?: (_tenure_v1_Resumed | null);
  'closed'?: (_tenure_v1_Closed | null);
  'kind'?: "opened"|"queued"|"granted"|"busy"|"released"|"lost"|"rejected"|"draining"|"resumed"|"closed";
}

export interface Event__Output {
  'opened'?: (_tenure_v1_Opened__Output);
  'queued'?: (_tenure_v1_Queued__Output);
  'granted'?: (_tenure_v1_Granted__Output);
  'busy'?: (_tenure_v1_Busy__Output);
  'released'?: (_tenure_v1_Released__Output);
  'lost'?: (_tenure_v1_Lost__Output);
  'rejected'?: (_tenure_v1_Rejected__Output);
  'draining'?: (_tenure_v1_Draining__Output);
  'resumed'?: (_tenure_v1_Resumed__Output);
  'closed'?: (_tenure_v1_Closed__Output);
}
