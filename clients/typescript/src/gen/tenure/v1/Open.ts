// Original file: proto/tenure/v1/locks.proto


export interface Open {
  'ttlMs'?: (number);
  'owner'?: (string);
  'resumable'?: (boolean);
}

export interface Open__Output {
  'ttlMs'?: (number);
  'owner'?: (string);
  'resumable'?: (boolean);
}
