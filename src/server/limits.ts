import { DEFAULT_LIMITS, type Limits } from "../core/limits.js";

/** The core's limits, and those on what only the server keeps. */
export interface ServerLimits extends Limits {
  readonly connections: number;
  readonly watchers: number;
  /** Unanswered queries of one API key or, without keys, of one connection. */
  readonly queries: number;
  /** Of one session. */
  readonly unreadEvents: number;
  readonly unreadBytes: number;
  /** How long a call may stay open without its first message. */
  readonly openTimeoutMs: number;
}

export const DEFAULT_SERVER_LIMITS: ServerLimits = {
  ...DEFAULT_LIMITS,
  connections: 75_000,
  watchers: 20_000,
  queries: 2000,
  unreadEvents: 100_000,
  unreadBytes: 32 << 20,
  openTimeoutMs: 60_000,
};
