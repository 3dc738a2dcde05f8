// Original file: proto/tenure/v1/locks.proto


export interface Draining {
  'timeoutMs'?: (number);
}

export interface Draining__Output {
  'timeoutMs'?: (number);
}
