// Original file: proto/tenure/v1/locks.proto

export const ClaimState = {
  CLAIM_STATE_UNSPECIFIED: 'CLAIM_STATE_UNSPECIFIED',
  CLAIM_STATE_SENT: 'CLAIM_STATE_SENT',
  CLAIM_STATE_QUEUED: 'CLAIM_STATE_QUEUED',
  CLAIM_STATE_HELD: 'CLAIM_STATE_HELD',
  CLAIM_STATE_ENDING: 'CLAIM_STATE_ENDING',
} as const;

export type ClaimState =
  | 'CLAIM_STATE_UNSPECIFIED'
  | 0
  | 'CLAIM_STATE_SENT'
  | 1
  | 'CLAIM_STATE_QUEUED'
  | 2
  | 'CLAIM_STATE_HELD'
  | 3
  | 'CLAIM_STATE_ENDING'
  | 4

export type ClaimState__Output = typeof ClaimState[keyof typeof ClaimState]
