// What the harness and a driver say to each other. README.md has the meaning of each field.
import type { Latencies } from "./statistics.js";

export type Kind = "mutex" | "readwrite" | "semaphore" | "multi";

export interface Workload {
  connections: number;
  tasks: number;
  names: number;
  kind: Kind;
  rampSeconds: number;
}

export interface Target {
  library: string;
  targets: string[];
  /** For Tenure's TypeScript client: TLS and a key. */
  credentials?: { tls: { ca: string; serverName?: string }; apiKey: string };
}

export interface Request extends Workload, Target {
  prefix: string;
  seconds: number;
  rate: number;
  holdMs: number;
}

export interface Answer extends Latencies {
  cycles: number;
  allCycles: number;
  violations: number;
}
