import { spawn, type ChildProcessWithoutNullStreams, type SpawnOptionsWithoutStdio } from "node:child_process";
import { eventually } from "./waiting.js";

const KEPT_CHARS = 1 << 20;
const running = new Set<Child>();
process.prependListener("exit", () => running.forEach((child) => child.signal("SIGKILL")));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** A process that never outlives this one, with the end of its output kept. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** The exit code, or the name of the signal. */
  readonly exited: Promise<number | string>;
  stdout = "";
  stderr = "";

  constructor(command: string, args: string[], options: SpawnOptionsWithoutStdio = {}) {
    this.process = spawn(command, args, { ...options, env: { ...process.env, ...options.env } });
    running.add(this);
    for (const stream of ["stdout", "stderr"] as const) {
      this.process[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        if (this[stream].length > 2 * KEPT_CHARS) this[stream] = this[stream].slice(-KEPT_CHARS);
      });
    }
    this.process.stdin.on("error", () => {});
    this.process.on("error", (error) => (this.stderr += error.message));
    this.exited = new Promise((resolve) => {
      this.process.on("close", (code, signal) => {
        running.delete(this);
        resolve(code ?? signal!);
      });
    });
  }

  get alive(): boolean {
    return running.has(this);
  }

  /** Waits for a match in either output, and fails with that output if the process ends first. */
  prints(pattern: RegExp, timeoutMs = 60_000): Promise<RegExpMatchArray> {
    const probe = () => {
      const match = this.stdout.match(pattern) ?? this.stderr.match(pattern);
      if (!match && !this.alive) throw new Error(`ended without printing ${pattern}:\n${this.stdout}${this.stderr}`);
      return match;
    };
    return eventually(probe, String(pattern), timeoutMs) as Promise<RegExpMatchArray>;
  }

  signal(signal: NodeJS.Signals): void {
    this.process.kill(signal);
  }

  stop(signal: NodeJS.Signals = "SIGKILL"): Promise<number | string> {
    this.signal(signal);
    return this.exited;
  }
}
