import { connect, createServer, type Server, type Socket } from "node:net";
import { freePort } from "./ports.js";

/** `up` is from the one who dialled to the server. */
export type Direction = "up" | "down";

/** A loopback TCP link that can be made to fail. */
export class Proxy {
  /** Sees each chunk first, and returns what to pass on. */
  filter: ((chunk: Buffer, direction: Direction) => Buffer) | undefined;
  private readonly sides = new Map<Socket, Direction>();
  private readonly silent = new Set<Direction>();
  private readonly held: (() => void)[] = [];
  private cutting = false;
  private refusing = false;

  private constructor(
    private readonly server: Server,
    readonly port: number,
  ) {}

  static async to(targetPort: number): Promise<Proxy> {
    const server = createServer({ noDelay: true, allowHalfOpen: true });
    const proxy = new Proxy(server, await freePort());
    server.on("connection", (near) => {
      if (proxy.refusing) return void near.resetAndDestroy();
      const far = connect({ port: targetPort, host: "127.0.0.1", noDelay: true, allowHalfOpen: true });
      proxy.forward(near, far, "up");
      proxy.forward(far, near, "down");
    });
    await new Promise<void>((resolve) => server.listen(proxy.port, "127.0.0.1", resolve));
    return proxy;
  }

  get address(): string {
    return `127.0.0.1:${this.port}`;
  }

  /** Holds back all bytes and closes, on new connections too, until `heal`. */
  silence(...directions: Direction[]): void {
    for (const direction of directions.length ? directions : (["up", "down"] as const)) this.silent.add(direction);
  }

  /** Resets every connection, and each new one until `heal`. */
  refuse(): void {
    this.refusing = true;
    this.reset();
  }

  /** Delivers, late, what was held back. */
  heal(): void {
    this.refusing = false;
    this.silent.clear();
    for (const deliver of this.held.splice(0)) deliver();
  }

  /** Breaks every connection, with whatever it held back. */
  reset(): void {
    this.held.length = 0;
    for (const socket of this.sides.keys()) socket.destroy();
  }

  /** Passes on half of the server's next chunk, and then breaks that connection. */
  cutNextReply(): void {
    this.cutting = true;
  }

  async close(): Promise<void> {
    this.refuse();
    await new Promise((resolve) => this.server.close(resolve));
  }

  private forward(from: Socket, to: Socket, direction: Direction): void {
    const pass = (deliver: () => void) => (this.silent.has(direction) ? this.held.push(deliver) : deliver());
    this.sides.set(from, direction);
    from.on("data", (chunk: Buffer) => {
      if (this.cutting && direction === "down") {
        this.cutting = false;
        from.destroy();
        return pass(() => to.write(chunk.subarray(0, chunk.length >> 1)));
      }
      const passed = this.filter?.(chunk, direction) ?? chunk;
      pass(() => to.writable && to.write(passed));
    });
    from.on("error", () => {});
    from.on("end", () => pass(() => to.end()));
    from.on("close", () => {
      this.sides.delete(from);
      pass(() => to.destroySoon());
    });
  }
}
