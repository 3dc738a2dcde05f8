import { join } from "node:path";
import { createInterface } from "node:readline";
import { Child } from "../support/child.js";
import { ROOT } from "../support/scratch.js";
import type { Answer, Request } from "./protocol.js";

/** Where tasks.mk puts the drivers and etcd. */
export const BUILT = join(ROOT, "build/bench");

const JAVA_CLASSPATH = ["classes", "client/*", "jars/*"].map((part) => join(BUILT, "java", part)).join(":");
const GRACE_SECONDS = 30;

export function typescript(file: string): string[] {
  return [process.execPath, "--import", "tsx", join(ROOT, "test/bench", file)];
}

export const DRIVERS = {
  typescript: typescript("drivers/typescript/main.ts"),
  go: [join(BUILT, "go-driver")],
  java: [
    "java",
    // The throughput collector, and a heap that never has to grow.
    ...["-XX:+UseParallelGC", "-Xms1g", "-Xmx1g"],
    // Netty, under both Redisson and gRPC, turns its Unsafe paths off unless they are allowed.
    ...["--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED"],
    ...["-cp", JAVA_CLASSPATH, "bench.Driver"],
  ],
  python: [join(BUILT, "venv/bin/python"), join(ROOT, "test/bench/drivers/python/driver.py")],
};

/** Sessions that only hold locks, for the load tests. */
export const CROWD = [join(BUILT, "crowd")];

/** A process that answers each JSON line with another. */
export class Worker extends Child {
  private readonly lines = createInterface(this.process.stdout)[Symbol.asyncIterator]();

  constructor([command, ...args]: string[]) {
    super(command, args, { cwd: ROOT });
  }

  /** Kills the process if it takes too long. */
  async ask(request: object, timeoutSeconds: number) {
    let cause = "ended";
    const timer = setTimeout(() => {
      cause = `gave no answer in ${timeoutSeconds} s`;
      void this.stop();
    }, timeoutSeconds * 1000);
    this.process.stdin.write(`${JSON.stringify(request)}\n`);
    const { value, done } = await this.lines.next();
    clearTimeout(timer);
    if (!done) return JSON.parse(value);
    await this.exited;
    throw new Error(`the process ${cause}\n${this.stderr.slice(-2000)}`.trim());
  }
}

export async function drive(driver: Worker, request: Request): Promise<Answer> {
  const answer: Answer = await driver.ask(request, request.rampSeconds + request.seconds + GRACE_SECONDS);
  if (answer.violations > 0) throw new Error(`${request.library} failed to exclude ${answer.violations} times`);
  return answer;
}
