import type { Socket } from "node:net";
import zookeeper from "node-zookeeper-client";
import type { Clock, Timer } from "../../../clients/typescript/src/protocol/clock.js";
import { authenticate, Code, isVerdict, type Ask, type Reply, type Request } from "./requests.js";
import type { Address, Server } from "./url.js";
import { Framer, Reader, Writer } from "./wire.js";

/** The insides of node-zookeeper-client 1.1.3, which is why its version is pinned. */
interface Manager {
  socket?: Socket;
  state: number;
  connectTimeoutHandler: NodeJS.Timeout | null;
  findNextServer(dial: (server: Server) => void): void;
  onSocketData(bytes: Buffer): void;
  onSocketError(error: NodeJS.ErrnoException): void;
  onSocketClosed(): void;
}

const State = { CONNECTED: 2, CLOSING: -1 };
const Xid = { NOTIFICATION: -1, AUTH: -4, LAST: 2 ** 31 - 1 };

const MAX_REDIAL_PAUSE_MS = 200;
const MAX_HANDSHAKE_MS = 2000;
const MIN_SILENCE_MS = 1000;
/** Silence is counted in ticks and not read off the clock, so that a pause of our own isn't blamed on the server. */
const SILENT_TICKS = 4;

export interface LinkEvents {
  /** The server has touched the session since `dialledMs`. */
  connected(dialledMs: number): void;
  disconnected(): void;
  expired(): void;
  replied(zxid: number): void;
  notified(path: string): void;
}

interface Call {
  readonly xid: number;
  readonly request: Request<unknown>;
  resolve(reply: Reply<unknown>): void;
  reject(error: Error): void;
}

/**
 * One ZooKeeper session's connection, and every repair to the library. The library picks the server, dials, shakes hands
 * and redials. It sees no request and no reply, since it would queue them across connections, keep half a reply for the
 * next handshake, throw at error codes that it doesn't know, and send all watched paths in one oversized request.
 */
export class Link {
  /** Negotiated, once there has been a connection. */
  timeoutMs: number;
  connected = false;
  /** Why the last connection or attempt failed. */
  trouble = "no answer";
  xid = 0;
  private readonly client: zookeeper.Client;
  private readonly manager: Manager;
  private readonly out = new Writer();
  private framer = new Framer();
  private calls: Call[] = [];
  private answered = 0;
  private dialledMs = 0;
  private failedDials = 0;
  private silentTicks = 0;
  /** The watchdog while there is a socket, and the pause before the next one otherwise. */
  private timer: Timer | undefined;
  private destroyed = false;

  constructor(
    private readonly address: Address,
    timeoutMs: number,
    private readonly clock: Clock,
    private readonly events: LinkEvents,
  ) {
    this.timeoutMs = timeoutMs;
    // The library splits at the first colon, so an IPv6 address passes through it escaped.
    const hosts = address.servers.map(({ host, port }) => `${encodeURIComponent(host)}:${port}`).join(",");
    this.client = zookeeper.createClient(hosts, { sessionTimeout: timeoutMs, spinDelay: 0, retries: 0 });
    this.manager = (this.client as unknown as { connectionManager: Manager }).connectionManager;
    this.repair(this.manager);
    this.client.on("expired", () => this.expire());
    this.client.connect();
  }

  /** Nothing waits for a connection. The requests of one turn go out in one write. */
  readonly ask: Ask = <T>(request: Request<T>) =>
    new Promise<Reply<T>>((resolve, reject) => {
      if (!this.connected) return reject(this.lost());
      this.xid = (this.xid % Xid.LAST) + 1;
      this.send(this.xid, request);
      this.calls.push({ xid: this.xid, request, resolve: resolve as Call["resolve"], reject });
    });

  lost(): Error {
    return new Error(`no connection to ZooKeeper (${this.trouble})`);
  }

  /** Fails every call in flight, and moves on to the next server. */
  drop(trouble: string): void {
    this.trouble = trouble;
    this.manager.socket?.destroy();
    this.disconnect();
  }

  /** Stops for good, and leaves the session as it is. */
  destroy(): void {
    this.destroyed = true;
    this.manager.state = State.CLOSING;
    this.drop("the session has ended");
  }

  private repair(manager: Manager): void {
    const findNextServer = manager.findNextServer.bind(manager);
    const shakeHands = manager.onSocketData.bind(manager);
    const onSocketClosed = manager.onSocketClosed.bind(manager);
    manager.findNextServer = (dial) => findNextServer((server) => this.redial(server, dial));
    manager.onSocketError = (error) => (this.trouble = error.code ?? error.message);
    manager.onSocketClosed = () => {
      this.disconnect();
      onSocketClosed();
    };
    const onFrame = (frame: Buffer): void => {
      if (manager.socket?.destroyed) return;
      if (this.connected) return this.receive(new Reader(frame, 4));
      shakeHands(frame);
      if (manager.state === State.CONNECTED) this.connect();
    };
    manager.onSocketData = (bytes) => {
      // A handshake has to be whole in time: trickling bytes may be from something other than ZooKeeper.
      if (this.connected) this.silentTicks = 0;
      try {
        this.framer.push(bytes, onFrame);
      } catch {
        this.drop("a reply made no sense");
      }
    };
  }

  private redial({ host, port }: Server, dial: (server: Server) => void): void {
    if (this.destroyed) return;
    const pauseMs = this.failedDials++ < this.address.servers.length ? 0 : Math.random() * MAX_REDIAL_PAUSE_MS;
    this.timer = this.clock.after(pauseMs, () => {
      this.framer = new Framer();
      this.silentTicks = 0;
      this.dialledMs = this.clock.now();
      dial({ host: decodeURIComponent(host), port });
      // The library's timer covers only the TCP connect, and can outlive its socket and kill the next.
      clearTimeout(this.manager.connectTimeoutHandler ?? undefined);
      this.guard();
    });
  }

  private guard(): void {
    const silenceMs = Math.max(MIN_SILENCE_MS, this.timeoutMs / 4);
    const limitMs = this.connected ? silenceMs : Math.min(silenceMs, MAX_HANDSHAKE_MS);
    this.timer = this.clock.after(limitMs / SILENT_TICKS, () => {
      const waiting = !this.connected || this.answered < this.calls.length;
      this.silentTicks = waiting ? this.silentTicks + 1 : 0;
      if (this.silentTicks > SILENT_TICKS) this.drop("no answer");
      else this.guard();
    });
  }

  private connect(): void {
    this.connected = true;
    this.failedDials = this.silentTicks = 0;
    this.trouble = "the server closed the connection";
    this.timeoutMs = this.client.getSessionTimeout();
    if (this.address.digest) this.send(Xid.AUTH, authenticate(this.address.digest));
    this.events.connected(this.dialledMs);
  }

  private disconnect(): void {
    this.timer?.cancel();
    if (!this.connected) return;
    this.connected = false;
    this.out.take();
    const unanswered = this.calls.slice(this.answered);
    this.calls = [];
    this.answered = 0;
    const error = this.lost();
    for (const call of unanswered) call.reject(error);
    this.events.disconnected();
  }

  private expire(): void {
    this.destroy();
    this.events.expired();
  }

  private send(xid: number, request: Request<unknown>): void {
    const start = this.out.length;
    if (start === 0) process.nextTick(this.flush);
    request.write(this.out.int(0).int(xid).int(request.type));
    this.out.measure(start);
  }

  private readonly flush = (): void => {
    if (this.out.length > 0) this.manager.socket?.write(this.out.take());
  };

  private receive(body: Reader): void {
    const xid = body.int();
    const zxid = body.long();
    const code = body.int();
    if (xid === Xid.NOTIFICATION) return this.events.notified(body.skip(8).text());
    if (xid === Xid.AUTH && code !== Code.OK) return this.drop("the server refuses digest authentication");
    if (xid < 0) return;
    const call = this.calls[this.answered];
    if (call?.xid !== xid) return this.drop("a reply came out of order");
    const value = code === Code.OK ? call.request.read(body) : undefined;
    // A transaction carries its error in the body.
    const verdict = (value as { code?: number } | undefined)?.code ?? code;
    if (verdict === Code.SESSION_EXPIRED) return this.expire();
    if (!isVerdict(verdict)) return this.drop(`the server answered with error ${verdict}`);
    if (++this.answered * 2 >= this.calls.length) {
      this.calls = this.calls.slice(this.answered);
      this.answered = 0;
    }
    this.events.replied(zxid);
    call.resolve({ code: verdict, zxid, value });
  }
}
