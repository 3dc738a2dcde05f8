import { join } from "node:path";
import { Child } from "./child.js";
import { freePort } from "./ports.js";
import { ROOT, scratchDir } from "./scratch.js";

/** The built `tenure` command. */
export const CLI = join(ROOT, "dist/src/cli/main.js");

export interface CoordinatorOptions {
  /** By default an embedded store in a new folder. */
  store?: string;
  port?: number;
  dataDir?: string;
  args?: string[];
  env?: Record<string, string>;
  nodeArgs?: string[];
}

/** A `tenure serve` process on loopback. */
export class CoordinatorProcess {
  child!: Child;

  constructor(readonly options: CoordinatorOptions & { port: number; dataDir: string }) {}

  get port(): number {
    return this.options.port;
  }

  get address(): string {
    return `127.0.0.1:${this.port}`;
  }

  /** Starts it, or starts it again with the same settings, and waits until it is ready. */
  async start(): Promise<this> {
    const { store, dataDir, args = [], env, nodeArgs = [] } = this.options;
    const storeArgs = store ? ["--store", store] : ["--data-dir", dataDir];
    this.child = new Child(
      process.execPath,
      [...nodeArgs, CLI, "serve", "--listen", this.address, ...storeArgs, ...args],
      { env },
    );
    await this.child.prints(/"message":"ready"/);
    return this;
  }

  /** SIGKILL by default; SIGTERM drains. */
  stop(signal?: NodeJS.Signals): Promise<number | string> {
    return this.child.stop(signal);
  }

  /** What it has logged. */
  get log() {
    return this.child.stderr
      .split("\n")
      .slice(0, -1)
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line));
  }
}

export async function startCoordinator(options: CoordinatorOptions = {}): Promise<CoordinatorProcess> {
  const port = options.port ?? (await freePort());
  return new CoordinatorProcess({ ...options, port, dataDir: options.dataDir ?? scratchDir("data") }).start();
}
