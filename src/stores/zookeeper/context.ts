import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import type { Log } from "../store.js";
import type { Identity } from "./identity.js";
import type { Layout } from "./layout.js";
import type { Acl } from "./requests.js";
import type { Address } from "./url.js";

/** What all the parts of one store share. */
export interface Context {
  readonly address: Address;
  readonly layout: Layout;
  readonly acl: Acl;
  readonly identity: Identity;
  readonly clock: Clock;
  readonly log: Log;
  /** What each session asks for. */
  readonly timeoutMs: number;
  /** Every session that still has a socket or a timer. */
  readonly sessions: Set<{ destroy(): void }>;
}
