export { Admin, type ListOptions } from "./admin.js";
export type { Credentials, TlsOptions } from "./grpc/channel.js";
export type { Lock } from "./lock.js";
export type { AcquireOptions, ConnectOptions } from "./options.js";
export { LockError, type LockErrorCode, type Reason } from "./protocol/errors.js";
export type { EntryInfo, Inspection, LockPage, LockState, LockSummary, Revocation } from "./protocol/messages.js";
export { connect, type Leadership, type Session } from "./session.js";
