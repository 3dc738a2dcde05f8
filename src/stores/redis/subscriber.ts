import type { Redis } from "ioredis";
import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";
import { Link, type Dial } from "../leased/link.js";
import type { Address } from "../leased/url.js";

type Listener = (message: string) => void;

/** The connection that hears publications. Polls make up for what it misses, so its failures are not reported. */
export class Subscriber {
  private readonly channels = new Map<string, Set<Listener>>();
  private readonly link: Link<Redis>;

  constructor(clock: Clock, dial: Dial<Redis>) {
    this.link = new Link(clock, [], async (life) => {
      const client = await dial(life);
      client.on("message", (channel: string, message: string) => {
        for (const listener of [...(this.channels.get(channel) ?? [])]) listener(message);
      });
      await client.subscribe(...this.channels.keys());
      return client;
    });
  }

  /** Returns a function that stops it. */
  listen(channel: string, listener: Listener): () => void {
    const listeners = this.channels.getOrInsert(channel, new Set()).add(listener);
    if (listeners.size === 1) this.send((client) => client.subscribe(channel));
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.channels.delete(channel);
      this.send((client) => client.unsubscribe(channel));
    };
  }

  /** Replaces a connection that is broken, silent, or to a server other than `primary`. */
  check(primary: Address): void {
    this.send(async (client) => {
      const { host, port } = client.options;
      if (host !== primary.host || port !== primary.port) throw new Error("the primary has changed");
      await client.ping();
    });
  }

  close(): void {
    this.link.close();
  }

  private send(task: (client: Redis) => Promise<unknown>): void {
    this.link.use(task).catch(() => {});
  }
}
