// Original file: proto/tenure/v1/locks.proto

export const WatchState = {
  WATCH_STATE_UNSPECIFIED: 'WATCH_STATE_UNSPECIFIED',
  WATCH_STATE_UNKNOWN: 'WATCH_STATE_UNKNOWN',
  WATCH_STATE_FREE: 'WATCH_STATE_FREE',
  WATCH_STATE_HELD: 'WATCH_STATE_HELD',
} as const;

export type WatchState =
  | 'WATCH_STATE_UNSPECIFIED'
  | 0
  | 'WATCH_STATE_UNKNOWN'
  | 1
  | 'WATCH_STATE_FREE'
  | 2
  | 'WATCH_STATE_HELD'
  | 3

export type WatchState__Output = typeof WatchState[keyof typeof WatchState]
