import { randomBytes } from "node:crypto";
import { z } from "zod";
import type { Log } from "../store.js";
import { firstFence, type Layout } from "./layout.js";
import { check, Code, create, getData, multi, refusal, remove, setData } from "./requests.js";
import type { Acl, Ask, Op } from "./requests.js";

const FORMAT = 1;
const MAX_ROUNDS = 10;

const Meta = z.object({
  format: z.literal(FORMAT),
  id: z.string().regex(/^\w+$/),
  fenceOffset: z.string().regex(/^\d+$/).transform(BigInt),
});

/** This is not a store that we may serve, and trying again at once won't change that. */
export class WrongStore extends Error {}

/**
 * Which store this is, how far its history has come, and what it adds to every fence. The id and the offset are in the
 * meta node, and again in the name of a guard node, so that one `check` in a transaction holds it to both.
 */
export class Identity {
  id = "";
  fenceOffset = 0n;
  guard: Op;
  /** The highest zxid that any of our sessions has seen. */
  zxid = 0;
  private rewound: WrongStore | undefined;
  private logged = "";

  constructor(
    private readonly layout: Layout,
    private readonly acl: Acl,
    private readonly fenceFloor: bigint,
    private readonly log: Log,
  ) {
    this.guard = check(this.guardPath("", 0n));
  }

  /**
   * Commits a write that succeeds only on our store. A session that was `admitted` before is on the same ZooKeeper as
   * then, where zxids still rise, so it may put back nodes that somebody deleted.
   */
  async prove(ask: Ask, admitted: boolean): Promise<void> {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const seen = this.zxid;
      const { code, zxid } = await ask(multi([this.guard], this.acl));
      if (zxid <= seen) {
        this.rewound ??= this.wrong(
          "ZooKeeper was wiped, replaced or restored from a backup, so fences could repeat; " +
            `restart every coordinator with --fence-floor above ${firstFence(seen + 1) + this.fenceOffset}`,
        );
      }
      if (this.rewound) throw this.rewound;
      if (code === Code.OK) return;
      await this.reconcile(ask, admitted || !this.id);
    }
    throw new Error(`${this.layout.meta} in ZooKeeper keeps changing`);
  }

  /** One step towards a guard that exists. Another coordinator may race it, so the caller goes round again. */
  private async reconcile(ask: Ask, mayCreate: boolean): Promise<void> {
    const { meta, pins } = this.layout;
    const { code, zxid, value } = await ask(getData(meta));
    if (code === Code.NO_NODE && mayCreate) return this.found(ask);
    if (code === Code.NO_NODE) throw this.wrong(`${meta} is gone from ZooKeeper; ${RESTART}`);
    if (!value) throw this.wrong(refusal(meta, code));
    const { id, fenceOffset } = this.parse(value.content);
    if (this.id && id !== this.id) throw this.wrong(`${meta} in ZooKeeper is now another store's; ${RESTART}`);

    const guard = this.guardPath(id, fenceOffset);
    await this.write(ask, [create(pins, "")]);
    await this.write(ask, [check(meta, value.version), create(guard, "")]);
    const needed = [this.fenceOffset, this.fenceFloor - firstFence(zxid)].reduce((a, b) => (a > b ? a : b));
    if (needed > fenceOffset) {
      const raise = setData(meta, metaContent(id, needed), value.version);
      return this.write(ask, [raise, remove(guard), create(this.guardPath(id, needed), "")]);
    }
    this.id = id;
    this.fenceOffset = fenceOffset;
    this.guard = check(guard);
  }

  private async found(ask: Ask): Promise<void> {
    const { root, meta } = this.layout;
    const segments = root.split("/");
    // Whether we may create a node above the root doesn't matter if it exists.
    for (let depth = 2; depth <= segments.length; depth++) {
      await ask(multi([create(segments.slice(0, depth).join("/"), "")], this.acl));
    }
    const content = metaContent(this.id || randomBytes(12).toString("hex"), this.fenceOffset);
    const { code } = await ask(multi([create(meta, content)], this.acl));
    if (code === Code.OK && this.id) this.log.warn(`${meta} was deleted from ZooKeeper, and has been put back`);
    if (code === Code.OK || code === Code.NODE_EXISTS) return;
    throw this.wrong(
      code === Code.NO_NODE ? `ZooKeeper won't let us create ${root}; check its ACLs` : refusal(meta, code),
    );
  }

  private async write(ask: Ask, ops: Op[]): Promise<void> {
    const { code } = await ask(multi(ops, this.acl));
    const raced: number[] = [Code.OK, Code.NODE_EXISTS, Code.NO_NODE, Code.BAD_VERSION];
    if (!raced.includes(code)) throw this.wrong(refusal(this.layout.meta, code));
  }

  private parse(content: string): z.infer<typeof Meta> {
    try {
      return Meta.parse(JSON.parse(content));
    } catch {
      throw this.wrong(
        `${this.layout.meta} in ZooKeeper is not in format ${FORMAT}; upgrade Tenure or use another root`,
      );
    }
  }

  private guardPath(id: string, fenceOffset: bigint): string {
    return `${this.layout.meta}/store-${id}+${fenceOffset}`;
  }

  /** Before the store is open, its caller reports the error. */
  private wrong(message: string): WrongStore {
    if (this.id && message !== this.logged) this.log.error(message);
    this.logged = message;
    return new WrongStore(message);
  }
}

const RESTART = "if the store was replaced on purpose, restart every coordinator with --fence-floor";

function metaContent(id: string, fenceOffset: bigint): string {
  return JSON.stringify({ format: FORMAT, id, fenceOffset: String(fenceOffset) });
}
