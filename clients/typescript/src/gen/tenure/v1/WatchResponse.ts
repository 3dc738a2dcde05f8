// Original file: proto/tenure/v1/locks.proto

import type { WatchState as _tenure_v1_WatchState, WatchState__Output as _tenure_v1_WatchState__Output } from '../../tenure/v1/WatchState.js';
import type { Entry as _tenure_v1_Entry, Entry__Output as _tenure_v1_Entry__Output } from '../../tenure/v1/Entry.js';

export interface WatchResponse {
  'state'?: (_tenure_v1_WatchState);
  'holders'?: (_tenure_v1_Entry)[];
  'keepAlive'?: (boolean);
}

export interface WatchResponse__Output {
  'state'?: (_tenure_v1_WatchState__Output);
  'holders': (_tenure_v1_Entry__Output)[];
  'keepAlive'?: (boolean);
}
