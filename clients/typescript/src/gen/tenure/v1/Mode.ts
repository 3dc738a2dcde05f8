// Original file: proto/tenure/v1/locks.proto

export const Mode = {
  MODE_UNSPECIFIED: 'MODE_UNSPECIFIED',
  MODE_EXCLUSIVE: 'MODE_EXCLUSIVE',
  MODE_SHARED: 'MODE_SHARED',
  MODE_SEMAPHORE: 'MODE_SEMAPHORE',
} as const;

export type Mode =
  | 'MODE_UNSPECIFIED'
  | 0
  | 'MODE_EXCLUSIVE'
  | 1
  | 'MODE_SHARED'
  | 2
  | 'MODE_SEMAPHORE'
  | 3

export type Mode__Output = typeof Mode[keyof typeof Mode]
