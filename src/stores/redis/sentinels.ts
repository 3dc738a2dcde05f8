import type { Redis } from "ioredis";
import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import { Link, messageOf } from "../leased/link.js";
import { showAddress, type Address } from "../leased/url.js";
import { dialRedis, pairs } from "./dial.js";
import type { Access } from "./url.js";

interface Vote {
  readonly voter: string;
  readonly primary: Address;
  readonly peers: Address[];
}

/**
 * Asks a majority of the sentinels who the primary is. One sentinel's word is not enough: a deposed primary, cut off
 * together with a sentinel and a coordinator, would go on renewing that coordinator's leases for ever.
 */
export class Sentinels {
  private readonly links = new Map<string, Link<Redis>>();
  /** The sentinels that each sentinel last told of. */
  private readonly peers = new Map<string, Address[]>();
  private closed = false;

  constructor(
    private readonly clock: Clock,
    private readonly seeds: readonly Address[],
    private readonly name: string,
    private readonly access: Access,
  ) {}

  primary(): Promise<Address> {
    if (this.closed) return Promise.reject(new Error("the store is closed"));
    const known = [...this.seeds, ...[...this.peers.values()].flat()];
    this.forgetAllBut(new Set(known.map(showAddress)));
    return new Promise((resolve, reject) => {
      const asked = new Set<string>();
      const voters = new Map<string, Set<string>>();
      let unanswered = 0;
      let total = 0;
      let failure = "they disagree";

      const count = ({ voter, primary, peers }: Vote): void => {
        const agreed = voters.getOrInsert(showAddress(primary), new Set()).add(voter);
        total = Math.max(total, peers.length + 1);
        if (agreed.size > total / 2) resolve(primary);
        peers.forEach(ask);
      };
      const ask = (address: Address): void => {
        if (this.closed || asked.has(showAddress(address))) return;
        asked.add(showAddress(address));
        unanswered++;
        void this.vote(address)
          .then(count, (error) => (failure = `${showAddress(address)}: ${messageOf(error)}`))
          .then(() => {
            if (--unanswered === 0) reject(new Error(`no majority of the sentinels names a primary (${failure})`));
          });
      };
      known.forEach(ask);
    });
  }

  close(): void {
    this.closed = true;
    this.forgetAllBut(new Set());
  }

  private async vote(address: Address): Promise<Vote> {
    const key = showAddress(address);
    const link =
      this.links.get(key) ??
      new Link(this.clock, [this.access.password], (life) => dialRedis(life, address, this.access));
    this.links.set(key, link);
    const [voter, primary, others] = (await link.use((client) =>
      Promise.all([
        client.call("SENTINEL", "MYID"),
        client.call("SENTINEL", "MASTER", this.name),
        client.call("SENTINEL", "SENTINELS", this.name),
      ]),
    )) as [string, string[], string[][]];
    const peers = others.map(addressOf);
    this.peers.set(key, peers);
    return { voter, primary: addressOf(primary), peers };
  }

  private forgetAllBut(kept: ReadonlySet<string>): void {
    for (const [key, link] of this.links) {
      if (kept.has(key)) continue;
      link.close();
      this.links.delete(key);
      this.peers.delete(key);
    }
  }
}

function addressOf(record: readonly string[]): Address {
  const fields = pairs(record);
  return { host: fields.get("ip")!, port: Number(fields.get("port")) };
}
