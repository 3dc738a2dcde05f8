import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { constants } from "node:os";
import { findProcess, ifAble, signal } from "./processes.js";

type Signal = NodeJS.Signals;

export const RELAYED = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGWINCH"] as const;

/** Names each signal that it gets, and answers an empty line with another. A trap also makes `read` fail. */
const WITNESS = `
for name do trap "echo $name; hit=1" "\${name#SIG}"; done
while hit=; do if read -r line; then echo; elif [ -z "$hit" ]; then exit; fi; done`;

/** A service manager signals the processes of a unit one after another. */
const SETTLE_MS = 20;

/**
 * Gets each signal to the command once. The command shares our process group, so that it can use the terminal, and
 * so a signal to the group (Ctrl-C, for one) reaches it without us. Node can't see whom a signal was aimed at. So a
 * shell stands by in the group as a witness: what it got too, the command has had.
 */
export class Signals {
  private readonly witness = spawn("/bin/sh", ["-c", WITNESS, "signal-witness", ...RELAYED], {
    env: {},
    stdio: ["pipe", "pipe", "ignore"],
  });
  private hasWitness = true;
  private questions = 0;
  private readonly pending = new Set<Signal>();
  private testimony = "";
  private target: number | undefined;
  private interrupt: ((name: Signal) => void) | undefined;

  constructor() {
    for (const name of RELAYED) process.on(name, () => this.receive(name));
    const lose = (): void => {
      this.hasWitness = false;
      this.relay();
    };
    this.witness.on("error", lose).on("exit", lose);
    this.witness.stdin.on("error", () => {});
    this.witness.stdout.setEncoding("utf8").on("data", (lines: string) => this.hear(lines));
  }

  /** The next signal that would end a process. Nothing is relayed from now on. */
  next(): Promise<Signal> {
    this.target = undefined;
    return new Promise((resolve) => (this.interrupt = resolve));
  }

  relayTo(pid: number | undefined): void {
    this.interrupt = undefined;
    this.target = pid;
  }

  private receive(name: Signal): void {
    if (name !== "SIGWINCH") this.interrupt?.(name);
    this.pending.add(name);
    if (!this.hasWitness) return this.relay();
    this.questions++;
    setTimeout(() => {
      this.witness.kill("SIGCONT");
      this.witness.stdin.write("\n");
    }, SETTLE_MS);
  }

  private hear(lines: string): void {
    this.testimony += lines;
    this.questions -= lines.match(/(?<=^|\n)\n/g)?.length ?? 0;
    // Later, because Node hands us our own copy of a signal after the input that came with it.
    setImmediate(() => this.questions === 0 && this.pending.size > 0 && this.relay());
  }

  private relay(): void {
    for (const name of this.pending) {
      if (this.target === undefined) break;
      if (!this.testimony.includes(name)) signal(this.target, name);
      // A command that founds its own group, as `timeout` does, would have led ours if it had run bare.
      else if (findProcess(this.target)?.group === this.target) signal(-this.target, name);
    }
    this.pending.clear();
    this.testimony = "";
  }
}

/** Ends this process with an exit code, or by a signal. A shell stops its script only for the latter. */
export function endAs(ending: number | Signal): never {
  if (typeof ending === "number") process.exit(ending);
  // Our core would take the place of the command's, and has the API key in it.
  ifAble(() => writeFileSync("/proc/self/coredump_filter", "0"));
  ifAble(() => process.chdir("/proc"));
  // Taking the last listener away restores the default action, also where Node had its own.
  if (ending !== "SIGKILL") process.on(ending, () => {}).removeAllListeners(ending);
  process.kill(process.pid, ending);
  // The first process of a container is immune to its own signals.
  process.exit(128 + constants.signals[ending]);
}
