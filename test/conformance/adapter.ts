import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Child } from "../support/child.js";
import { eventually } from "../support/waiting.js";
import type { Client } from "./clients.js";

const PATIENCE_MS = 60_000;

/** One command, and what the adapter has said about it. */
export class Call {
  readonly events = [];
  reply;

  constructor(
    readonly adapter: Adapter,
    readonly id: number,
    readonly label: string,
  ) {}

  /** Rejects, with `reason`, if the answer is an error. */
  async answer() {
    const { error, message } = await this.until(() => this.reply, "an answer");
    if (error) throw Object.assign(new Error(`${this.label} failed with ${error}: ${message}`), { reason: error });
    return this.reply;
  }

  fails(reason: string): Promise<void> {
    return assert.rejects(
      this.answer(),
      (error) => {
        if (error.reason !== reason) throw new Error(`expected ${reason}, but ${error.message}`);
        return true;
      },
      `${this.label} should fail with ${reason}`,
    );
  }

  /** Waits until the latest event has these fields. */
  async shows(fields): Promise<void> {
    const matches = (event) => Object.keys(fields).every((key) => `${event[key]}` === `${fields[key]}`);
    await this.until(() => this.events.length > 0 && matches(this.events.at(-1)), JSON.stringify(fields));
  }

  protected async until(probe, what: string) {
    const { child } = this.adapter;
    const found = await eventually(() => probe() || !child.alive, what, PATIENCE_MS).catch(() => {});
    if (found && probe()) return probe();
    const heard = JSON.stringify([this.reply, ...this.events.slice(-5)]);
    throw new Error(`${this.label} never gave ${what}; heard ${heard}\n${child.stderr.slice(-4000)}`);
  }
}

export class Claim extends Call {
  get fence(): bigint {
    return BigInt(this.reply.fence);
  }

  async granted(): Promise<this> {
    await this.answer();
    return this;
  }

  /** Both the loss signal and the check give this reason. */
  async endsWith(reason: string): Promise<void> {
    const ended = await this.until(() => this.events[0], "its loss signal");
    assert.equal(ended.reason, reason, `${this.label} ended with ${ended.reason}, not ${reason}`);
    await this.check().fails(ended.reason);
  }

  async isHeld(): Promise<void> {
    await this.check().answer();
    assert.deepEqual(this.events, []);
  }

  check(): Call {
    return this.adapter.send({ op: "check", claim: this.id });
  }

  cancel(): Call {
    return this.adapter.send({ op: "cancel", claim: this.id });
  }

  release(): Promise<unknown> {
    return this.adapter.send({ op: "release", claim: this.id }).answer();
  }
}

export class RemoteSession extends Call {
  send(op: string, fields = {}): Claim {
    return this.adapter.send({ op, session: this.id, ...fields }, Claim);
  }

  acquire(names: string | string[], options = {}): Claim {
    return this.send("acquire", { names: [names].flat(), ...options });
  }

  try(names: string | string[], options = {}): Claim {
    return this.send("try", { names: [names].flat(), ...options });
  }

  hold(names: string | string[], options = {}): Promise<Claim> {
    return this.acquire(names, options).granted();
  }
}

/** A running adapter. README.md has the protocol. */
export class Adapter {
  readonly child: Child;
  private readonly calls: Call[] = [];

  constructor(readonly client: Client) {
    this.child = new Child(client.command[0], client.command.slice(1));
    createInterface(this.child.process.stdout).on("line", (line) => {
      const message = JSON.parse(line);
      const call = this.calls[message.id - 1];
      if (message.event) call.events.push(message);
      else call.reply = message;
    });
  }

  send<Kind extends Call>(command, kind: new (adapter: Adapter, id: number, label: string) => Kind = Call): Kind {
    const id = this.calls.length + 1;
    const line = JSON.stringify({ id, ...command });
    const call = new kind(this, id, `${this.client.name}: ${line}`);
    this.calls.push(call);
    this.child.process.stdin.write(`${line}\n`);
    return call;
  }

  async connect(servers: string, options = {}): Promise<RemoteSession> {
    const session = this.send(
      { op: "connect", servers, connectTimeoutMs: PATIENCE_MS - 5000, ...options },
      RemoteSession,
    );
    await session.answer();
    return session;
  }
}
