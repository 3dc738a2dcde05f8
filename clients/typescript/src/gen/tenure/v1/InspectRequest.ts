// Original file: proto/tenure/v1/locks.proto


export interface InspectRequest {
  'name'?: (string);
}

export interface InspectRequest__Output {
  'name'?: (string);
}
