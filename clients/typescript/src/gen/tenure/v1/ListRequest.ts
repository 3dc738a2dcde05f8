// Original file: proto/tenure/v1/locks.proto


export interface ListRequest {
  'prefix'?: (string);
  'pageSize'?: (number);
  'pageToken'?: (string);
}

export interface ListRequest__Output {
  'prefix'?: (string);
  'pageSize'?: (number);
  'pageToken'?: (string);
}
