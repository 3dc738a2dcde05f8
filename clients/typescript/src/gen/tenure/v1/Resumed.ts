// Original file: proto/tenure/v1/locks.proto


export interface Resumed {
}

export interface Resumed__Output {
}
