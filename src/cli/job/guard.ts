import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { RELAYED } from "./signals.js";
import { Warden, type Order, type Report } from "./warden.js";

const PROGRAM = fileURLToPath(new URL("guard-process.js", import.meta.url));

/**
 * A warden in a process of its own. That is in another session, where no signal to the wrapper or its process group
 * reaches it. If it dies all the same, the wrapper ends the job, which it could no longer answer for.
 */
export class Guard {
  hasDied = false;
  private readonly child = spawn(process.execPath, [PROGRAM, ...RELAYED], {
    detached: true,
    cwd: "/",
    env: { ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined },
    stdio: ["pipe", "pipe", "ignore"],
  });
  private latest: Order | undefined;
  private standIn: Warden | undefined;

  constructor(private readonly report: (report: Report) => void) {
    this.child.on("error", () => this.takeOver()).on("close", () => this.takeOver());
    this.child.stdin.on("error", () => {});
    createInterface({ input: this.child.stdout })
      .on("line", (line) => report(JSON.parse(line) as Report))
      .on("error", () => {});
  }

  /** The order is in the kernel's hands when this returns. */
  send(order: Order): void {
    this.latest = order;
    if (this.standIn) return this.standIn.obey(order);
    this.child.stdin.write(`${JSON.stringify(order)}\n`);
    // In case someone has stopped it.
    this.child.kill("SIGCONT");
  }

  /** Once nothing is left to guard. */
  dismiss(): void {
    this.latest = undefined;
    this.child.kill("SIGKILL");
  }

  private takeOver(): void {
    this.hasDied = true;
    if (!this.latest) return;
    this.standIn ??= new Warden(this.latest, this.report);
    this.standIn.abandon();
  }
}
