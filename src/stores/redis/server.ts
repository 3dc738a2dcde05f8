import type { Redis } from "ioredis";
import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import { gate, gateShut } from "../leased/driver.js";
import { Link } from "../leased/link.js";
import { showAddress, type Address } from "../leased/url.js";
import { dialRedis, inspectServer } from "./dial.js";
import { rootOf } from "./keys.js";
import { SCRIPTS, type ScriptName } from "./scripts.js";
import { Sentinels } from "./sentinels.js";
import { Subscriber } from "./subscriber.js";
import type { RedisTarget } from "./url.js";

interface Connection {
  readonly client: Redis;
  readonly address: Address;
  readonly runId: string;
  readonly hashes: Record<string, string>;
}

/** The way to the present primary, and to the scripts on it. */
export class RedisServer {
  readonly root: string;
  /** Channels are shared by all the databases of a server. */
  readonly channel: string;
  readonly subscriber: Subscriber;
  private readonly sentinels: Sentinels | undefined;
  private readonly link: Link<Connection>;

  constructor(
    private readonly target: RedisTarget,
    clock: Clock,
  ) {
    const { sentinel, addresses, access } = target;
    this.root = rootOf(target.prefix);
    this.channel = `${this.root}news:${target.database}`;
    this.sentinels = sentinel && new Sentinels(clock, addresses, sentinel.primary, sentinel.access);
    this.link = new Link(clock, [access.password], (life) => this.dial(life));
    this.subscriber = new Subscriber(clock, async (life) => dialRedis(life, await this.primary(), access));
  }

  /** Runs a script behind the gate. With `confirm`, only after the sentinels have said that this is still the primary. */
  async run<Reply>(epoch: string, script: ScriptName, input: unknown, confirm = false): Promise<Reply> {
    const reply = await this.link.use(async (connection) => {
      if (confirm) await this.confirm(connection);
      return this.call(connection, script, gate(epoch, connection.runId), input);
    });
    if (reply === null) throw gateShut();
    return JSON.parse(reply) as Reply;
  }

  /** The server's INFO, and the reply of the survey script, from one connection. */
  survey<Reply>(): Promise<[ReadonlyMap<string, string>, Reply]> {
    return this.link.use(async (connection) => {
      await this.confirm(connection);
      this.subscriber.check(connection.address);
      const [info, reply] = await Promise.all([
        inspectServer(connection.client),
        this.call(connection, "survey", "", 0),
      ]);
      // A proxy can keep our connection open while it changes servers.
      if (info.get("run_id") !== connection.runId) throw new Error("the primary has changed");
      return [info, JSON.parse(reply!) as Reply];
    });
  }

  close(): void {
    this.link.close();
    this.subscriber.close();
    this.sentinels?.close();
  }

  private call(
    { client, hashes }: Connection,
    script: ScriptName,
    key: string,
    input: unknown,
  ): Promise<string | null> {
    const values = [this.root, this.target.prefix, this.channel, key, JSON.stringify(input)];
    return client.evalsha(hashes[script]!, 0, ...values) as Promise<string | null>;
  }

  private async primary(): Promise<Address> {
    return this.sentinels?.primary() ?? this.target.addresses[0];
  }

  private async confirm({ address }: Connection): Promise<void> {
    if (showAddress(await this.primary()) !== showAddress(address)) throw new Error("the primary has changed");
  }

  private async dial(life: AbortController): Promise<Connection> {
    const address = await this.primary();
    const client = await dialRedis(life, address, this.target.access);
    const runId = (await inspectServer(client)).get("run_id")!;
    // Asked to select a database that doesn't exist, ioredis would carry on in database 0.
    if (this.target.database !== 0) await client.select(this.target.database);
    const loads = Object.entries(SCRIPTS).map(async ([name, lua]) => [name, await client.script("LOAD", lua)]);
    return { client, address, runId, hashes: Object.fromEntries(await Promise.all(loads)) as Record<string, string> };
  }
}
