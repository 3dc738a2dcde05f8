// Original file: proto/tenure/v1/locks.proto


export interface CheckResponse {
  'current'?: (boolean);
}

export interface CheckResponse__Output {
  'current'?: (boolean);
}
