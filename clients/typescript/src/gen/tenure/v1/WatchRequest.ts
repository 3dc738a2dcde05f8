// Original file: proto/tenure/v1/locks.proto


export interface WatchRequest {
  'name'?: (string);
}

export interface WatchRequest__Output {
  'name'?: (string);
}
