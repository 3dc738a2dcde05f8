import type { Claim } from "../../clients/typescript/src/lease/claims.js";
import type { Reason } from "../../clients/typescript/src/protocol/errors.js";
import type { Acquire } from "../../clients/typescript/src/protocol/messages.js";
import type { Client } from "./client.js";
import type { Pipe } from "./pipe.js";

export type Wish = Partial<Omit<Acquire, "kind" | "claimId" | "names" | "value">>;

/** The history of one claim, as its user and an all-seeing bystander know it. Times are true times. */
export class Ticket {
  claim!: Claim;
  /** `over` is set by its user's release or cancel, by a failure, and by the end of its session. */
  state: "waiting" | "held" | "over" = "waiting";
  fence = 0n;
  queuedAtMs = Infinity;
  /** When the coordinator made the grant that its user got. */
  grant: { atMs: number; step: number } | undefined;
  /** Until when its client says that others are kept out. */
  trustedUntilMs = -Infinity;
  /** Why it failed or was lost, once its user has been told. */
  reason: Reason | undefined;
  isGone = false;
  /** The streams that it was sent on. */
  readonly pipes: Pipe[] = [];
  /** Its ordinary session's stream was cut, which frees it whether or not its user knows yet. */
  isDropped = false;
  isRevoked = false;
  /** The names on which an operator removed its entry. */
  readonly forced: string[] = [];
  /** Something stood in its way when it entered the store. */
  wasBlocked = false;
  onGranted: (() => void) | undefined;
  onLost: (() => void) | undefined;
  onGone: (() => void) | undefined;

  constructor(
    readonly client: Client,
    readonly terms: Omit<Acquire, "claimId">,
    readonly madeAtMs: number,
  ) {}

  get label(): string {
    return this.terms.value;
  }
}
