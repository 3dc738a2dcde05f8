import { Coordinator } from "../../src/core/coordinator.js";
import { Gateway } from "../../src/stores/gateway.js";
import type { Log } from "../../src/stores/store.js";
import type { Ledger } from "./ledger.js";
import { ModelStore } from "./model-store.js";
import type { Pipe } from "./pipe.js";
import type { Weather } from "./rig.js";
import { Process, type World } from "./world.js";

/** One life of a coordinator process: the real core and gateway, on the model store. */
export class Server {
  readonly process: Process;
  readonly store: ModelStore;
  readonly gateway: Gateway;
  readonly coordinator: Coordinator;
  readonly pipes: Pipe[] = [];
  /** When it granted each fence. */
  readonly grants = new Map<bigint, { atMs: number; step: number }>();

  constructor(
    private readonly world: World,
    readonly name: string,
    ledger: Ledger,
    { store: weather, limits }: Weather,
  ) {
    const clock = (this.process = new Process(world, name));
    const say = (message: string) => world.trace?.(name, `logs: ${message}`);
    const log: Log = { debug() {}, info: say, warn: say, error: say };
    this.store = new ModelStore(clock, ledger, weather);
    this.gateway = new Gateway(this.store, { clock, log, anchorTimeoutMs: weather.anchorTimeoutMs });
    this.coordinator = new Coordinator({
      name,
      clock,
      log,
      store: this.gateway,
      limits,
      observer: { granted: ({ fence }) => this.grants.set(fence, { atMs: world.nowMs, step: world.steps }) },
      newToken: () => Buffer.from(String(world.random.next())),
    });
    this.gateway.start().catch(() => {});
  }

  get isUp(): boolean {
    return !this.process.isDead && !this.coordinator.isDraining;
  }

  pause(forMs: number): void {
    this.world.trouble(forMs + this.store.weather.anchorTimeoutMs);
    this.process.pause(forMs);
  }

  /** When its host dies with it, its streams just go quiet. */
  crash(isSilent = false): void {
    this.world.trace?.(this.name, `CRASHES${isSilent ? " with its host" : ""}`);
    this.world.trouble(this.store.weather.anchorTimeoutMs);
    this.exit(isSilent);
  }

  /** Stops as `tenure serve` does at SIGTERM. */
  drain(timeoutMs: number, exited?: () => void): void {
    const stop = async () => {
      this.coordinator.stop();
      this.world.hasMicrotasks = true;
      await this.gateway.close();
      this.world.trace?.(this.name, "exits");
      this.exit(false);
      exited?.();
    };
    const start = () => {
      this.world.trace?.(this.name, `DRAINS within ${timeoutMs} ms`);
      this.coordinator.drain(timeoutMs, stop);
    };
    this.world.after(0, start, this.process);
  }

  private exit(isSilent: boolean): void {
    this.process.isDead = true;
    if (!isSilent) for (const pipe of this.pipes) if (pipe.isOpenAtClient) pipe.breakAtClient();
  }
}
