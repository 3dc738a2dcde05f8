import type { Timer } from "../../../clients/typescript/src/protocol/clock.js";
import type { Context } from "./context.js";
import { DISPOSABLE, IDLE_MS, type Folders } from "./folders.js";
import { listPins } from "./pins.js";
import { Code, getAllData, inRuns, multi, readAll, remove } from "./requests.js";
import { StandingSession } from "./standing.js";
import { walk } from "./tree.js";

const SWEEP_MS = 250;
const FOLDERS_PER_DELETE = 500;
/** A scan rests twenty times as long as it took, within these bounds. An orphan goes at the second scan that sees it. */
const SCAN_REST = { times: 20, minMs: 4000, maxMs: 20_000 };
const FAREWELL_MS = 1000;

interface Candidate {
  readonly path: string;
  /** A change in it after this means that it is in use. */
  readonly zxid: number;
  /** Worked out from the path if it isn't given. */
  readonly name?: string;
}

/**
 * Removes idle folders: those that we used last, soon after, and by a slower scan those that a dead coordinator left.
 * It has a session of its own, so that no read waits behind its writes.
 */
export class Sweeper {
  private readonly session: StandingSession;
  private readonly timers = new Set<Timer>();
  private scannedZxid = 0;
  private closed = false;

  constructor(
    private readonly context: Context,
    private readonly folders: Folders,
  ) {
    this.session = new StandingSession(context);
    this.repeat(() => this.sweep(IDLE_MS), { times: 0, minMs: SWEEP_MS, maxMs: SWEEP_MS }, SWEEP_MS);
    this.repeat(() => this.scan(), SCAN_REST, SWEEP_MS);
  }

  /** This may be the last coordinator, so it spends a moment on its own folders. */
  async close(): Promise<void> {
    this.closed = true;
    for (const timer of this.timers) timer.cancel();
    await new Promise<void>((resolve) => {
      const timer = this.context.clock.after(FAREWELL_MS, resolve);
      const finish = (): void => {
        timer.cancel();
        resolve();
      };
      this.session.opened.then(() => this.sweep(0)).then(finish, finish);
    });
    await this.session.close();
  }

  private repeat(chore: () => Promise<void>, rest: typeof SCAN_REST, delayMs: number): void {
    if (this.closed) return;
    const { clock, log } = this.context;
    const timer = clock.after(delayMs, async () => {
      this.timers.delete(timer);
      const startedMs = clock.now();
      await chore().catch((error: Error) => log.debug(`idle names stay for now: ${error.message}`));
      this.repeat(chore, rest, Math.min(rest.maxMs, Math.max(rest.minMs, rest.times * (clock.now() - startedMs))));
    });
    this.timers.add(timer);
  }

  private sweep(idleMs: number): Promise<void> {
    const idle = this.folders.takeIdle(idleMs);
    return this.removeIdle(idle.map(({ path, zxid, name }) => ({ path, zxid: idleMs === 0 ? Infinity : zxid, name })));
  }

  private async scan(): Promise<void> {
    const { layout, identity, address } = this.context;
    await listPins(this.context, this.session);
    if (address.keepIdle) return;
    const startedZxid = identity.zxid;
    const empty: Candidate[] = [];
    for await (const { path, children } of walk(this.session.read, layout.root, (path) => path !== layout.meta)) {
      if (children.length === 0 && path !== layout.root) empty.push({ path, zxid: this.scannedZxid });
    }
    await this.removeIdle(empty);
    this.scannedZxid = startedZxid;
  }

  private async removeIdle(candidates: readonly Candidate[]): Promise<void> {
    const { address, layout } = this.context;
    if (address.keepIdle || candidates.length === 0) return;
    const parents = new Set<string>();
    // Two runs at a time keep up with the batches that make new folders.
    const runs = inRuns(candidates, pathOf, FOLDERS_PER_DELETE).values();
    const work = async (): Promise<void> => {
      for (const run of runs) {
        for (const { path, name = layout.nameAt(path) } of await this.removeRun(run)) {
          if (name !== undefined) this.folders.removed(name);
          const parent = layout.parent(path);
          if (parent) parents.add(parent);
        }
      }
    };
    await Promise.all([work(), work()]);
    await this.removeIdle([...parents].map((path) => ({ path, zxid: Infinity })));
  }

  /** Resolves to those that are gone. ZooKeeper refuses to delete a folder that has gained a child meanwhile. */
  private async removeRun(run: readonly Candidate[]): Promise<Candidate[]> {
    const nodes = await readAll(this.session.read, getAllData, run.map(pathOf));
    const absent = run.filter((_, index) => nodes[index] === Code.NO_NODE);
    const idle = run.filter(({ zxid }, index) => {
      const node = nodes[index];
      return typeof node === "object" && node.content === DISPOSABLE && node.children === 0 && node.childZxid <= zxid;
    });
    if (idle.length === 0 || (await this.delete(idle))) return [...absent, ...idle];
    const deleted = await Promise.all(idle.map((one) => this.delete([one])));
    return [...absent, ...idle.filter((_, index) => deleted[index])];
  }

  private async delete(folders: readonly Candidate[]): Promise<boolean> {
    const removals = folders.map(({ path }) => remove(path));
    return (await this.session.ask(multi(removals, this.context.acl))).code === Code.OK;
  }
}

function pathOf({ path }: Candidate): string {
  return path;
}
