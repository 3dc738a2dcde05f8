// Original file: proto/tenure/v1/locks.proto


export interface Opened {
  'storeId'?: (string);
  'coordinator'?: (string);
  'token'?: (Buffer | Uint8Array | string);
  'ttlMs'?: (number);
}

export interface Opened__Output {
  'storeId'?: (string);
  'coordinator'?: (string);
  'token'?: (Buffer);
  'ttlMs'?: (number);
}
