// What the dashboard's page gets as JSON, in which a fence is a string.

export interface Held {
  readonly name: string;
  readonly owner: string;
  readonly heldMs: number;
}

export interface Contended {
  readonly name: string;
  readonly waiters: number;
  /** About how many claims had to queue, or were answered busy, in the last minute or two. */
  readonly recent: number;
}

export interface Loss {
  readonly name: string;
  readonly owner: string;
  readonly reason: string;
  readonly wasHolder: boolean;
  readonly atMs: number;
}

/** One coordinator's own state. Its lists hold only names that the caller may read. */
export interface Overview {
  readonly coordinator: string;
  readonly account: string | undefined;
  /** On the coordinator's wall clock, as are all times here. */
  readonly nowMs: number;
  readonly isDraining: boolean;
  readonly store: {
    readonly kind: string;
    readonly id: string;
    readonly isHealthy: boolean;
    readonly vouchedMs: number;
    readonly backlog: number;
    readonly commitMs: number | undefined;
  };
  readonly counts: { readonly sessions: number; readonly holders: number; readonly waiters: number };
  readonly longest: readonly Held[];
  readonly contended: readonly Contended[];
  readonly losses: readonly Loss[];
}
