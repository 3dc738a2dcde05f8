import { CLOCK_DRIFT } from "../../../clients/typescript/src/protocol/clock.js";

const MARGIN_MS = 25;

interface Probe {
  readonly sentMs: number;
  readonly ackedMs: number;
}

/**
 * What the committed writes of one connection prove about when the leader last reset the session's timer.
 *
 * A write through a follower doesn't reset it. The follower reports its active sessions only in answer to the leader's
 * ping, which comes every half tick: at most a quarter of the timeout. So probe m counts once a probe k, sent that long
 * after m's acknowledgement, has been acknowledged (a ping came down ahead of it), and a probe sent after that has
 * committed (the answer went up ahead of it).
 */
export class ProbeChain {
  private readonly probes: Probe[] = [];
  /** A handshake does go to the leader. It counts at the first commit, which shows that leader to be the real one. */
  private touchedMs: number;

  constructor(
    dialledMs: number,
    private readonly timeoutMs: number,
  ) {
    this.touchedMs = dialledMs;
  }

  /** Takes a committed probe that was sent after the one before was acknowledged. Returns until when to vouch. */
  add(probe: Probe): number {
    const pingedSinceMs = (this.probes.at(-1)?.sentMs ?? -Infinity) - (this.timeoutMs / 4) * (1 + CLOCK_DRIFT);
    while (this.probes[0] && this.probes[0].ackedMs < pingedSinceMs) {
      this.touchedMs = this.probes[0].sentMs;
      this.probes.shift();
    }
    this.probes.push(probe);
    return this.touchedMs + this.timeoutMs * (1 - CLOCK_DRIFT) - MARGIN_MS;
  }
}
