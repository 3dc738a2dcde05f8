import assert from "node:assert/strict";
import { connect, type Session } from "../../clients/typescript/src/index.js";
import { startCoordinator, type CoordinatorProcess } from "../support/coordinator.js";
import { Proxy } from "../support/proxy.js";
import { startRedis } from "../support/redis.js";
import { makeCertificates, makeKeys } from "../support/tls.js";
import { eventually } from "../support/waiting.js";
import type { Adapter, Claim } from "./adapter.js";

/** A double can't tell fences this large from their neighbours. */
export const FENCE_FLOOR = 2n ** 62n;

/** Leases are this long unless a case asks otherwise, so that none ends by itself, even on a busy machine. */
const TTL_MS = 120_000;

function serve(store: string | undefined, ...args: string[]): Promise<CoordinatorProcess> {
  return startCoordinator({ store, args: ["--anchor-timeout", "3m", ...args] });
}

/** The servers that all cases share, and that none may stop. */
export async function startWorld() {
  const redis = await startRedis({ durability: "none" });
  const store = await redis.freshUrl();
  const certificates = makeCertificates();
  const rightsOn = (prefix: string) => ({ lock: [prefix], read: [prefix] });
  const keys = makeKeys({ team: rightsOn("team/"), other: rightsOn("other/") });
  // Here the team's key is for another prefix, and the other key is unknown.
  const fewerKeys = makeKeys({});
  fewerKeys.secrets.team = keys.secrets.team;
  fewerKeys.rewrite({ team: rightsOn("nothing/") });
  const coordinators = await Promise.all([
    serve(store),
    serve(store),
    serve(store, ...certificates.args, ...keys.args),
    serve(store, ...certificates.args, ...fewerKeys.args),
    serve(store, ...certificates.mutualArgs),
    serve(undefined, "--fence-floor", `${FENCE_FLOOR}`),
  ]);
  const [first, second, keyed, strict, mutual, elsewhere] = coordinators;
  const rival = await connect(second.address, { owner: "rival", ttlMs: TTL_MS, connectTimeoutMs: 30_000 });
  async function stop() {
    await rival.close();
    await Promise.all(coordinators.map((coordinator) => coordinator.stop()));
    await redis.stop();
  }
  const strangers = makeCertificates();
  return { store, first, second, keyed, strict, mutual, elsewhere, certificates, strangers, keys, rival, stop };
}

export type World = Awaited<ReturnType<typeof startWorld>>;
/** Cases that stop a coordinator, which is slow to start, and so take all clients at once. */
export type JointCases = Record<string, (rigs: Rig[]) => Promise<void>>;
export type Cases = Record<string, (rig: Rig) => Promise<void>>;

let names = 0;

/** What one case has: the client under test, a name of its own, and a rival on another coordinator. */
export class Rig {
  readonly name: string;
  readonly rival: Session;
  private readonly endings: (() => unknown)[] = [];

  constructor(
    readonly world: World,
    readonly adapter: Adapter,
  ) {
    this.name = `team/${adapter.client.name}/${++names}`;
    this.rival = world.rival;
  }

  async connect(options = {}, servers = this.world.first.address) {
    const session = await this.adapter.connect(servers, { owner: "client", ttlMs: TTL_MS, ...options });
    this.endings.push(() => session.send("close"));
    return session;
  }

  async proxy(target: CoordinatorProcess = this.world.first): Promise<Proxy> {
    const proxy = await Proxy.to(target.port);
    this.endings.push(() => proxy.close());
    return proxy;
  }

  /** A coordinator on the shared store that this case may stop. A drain waits for as long as there are claims. */
  async coordinator(): Promise<CoordinatorProcess> {
    const coordinator = await serve(this.world.store, "--drain-timeout", "10m");
    this.endings.push(() => coordinator.stop());
    return coordinator;
  }

  /** Waits until the name has this many holders and waiters. */
  async queueIs(holders: number, waiters: number): Promise<void> {
    await eventually(async () => {
      const { holderCount, waiterCount } = await this.rival.inspect(this.name);
      return holderCount === holders && waiterCount === waiters;
    }, `${holders} holders and ${waiters} waiters`);
  }

  /** Waits until this coordinator serves every entry of the name, and fails if `holder` ends first. */
  async servedBy({ port }: CoordinatorProcess, holder?: Claim): Promise<void> {
    await eventually(async () => {
      assert.deepEqual(holder?.events ?? [], [], `${this.name} ended with ${holder?.events[0]?.reason}`);
      const { holders, waiters } = await this.rival.inspect(this.name);
      return holders.length > 0 && [...holders, ...waiters].every((entry) => entry.coordinator.endsWith(`:${port}`));
    }, `the claims to be on port ${port}`);
  }

  /** The client and the store agree that the claim holds, with the same fence. */
  async stillHolds(claim: Claim): Promise<void> {
    await claim.isHeld();
    assert.equal(await this.rival.check(this.name, claim.fence), true);
  }

  async isFree(name = this.name): Promise<boolean> {
    const lock = await this.rival.tryAcquire(name);
    await lock?.release();
    return lock !== null;
  }

  async end(): Promise<void> {
    for (const ending of this.endings.reverse()) await ending();
  }
}
