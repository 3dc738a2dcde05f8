// The guarded resource: a shop's orders and stock, behind HTTP. It knows nothing of Tenure but to compare fences.
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface Order {
  readonly id: number;
  readonly items: number;
}

export interface Unpaid {
  readonly order: Order | undefined;
  readonly stock: number;
}

export interface Cancellation {
  readonly orderId: number;
  /** The new count. */
  readonly stock: number;
}

export interface Caller {
  readonly worker: string;
  readonly fence: bigint;
}

interface ShopEvents {
  read: [Caller, Order];
  cancelled: [Caller, Cancellation];
  refused: [Caller, Cancellation];
}

export class Shop extends EventEmitter<ShopEvents> {
  highestFence = 0n;
  private readonly server = createServer((request, response) => {
    this.handle(request).then(
      (reply) => response.writeHead(reply ? 200 : 409, { connection: "close" }).end(JSON.stringify(reply)),
      () => response.writeHead(400).end(),
    );
  });

  constructor(
    public unpaid: readonly Order[],
    public stock: number,
    private readonly comparesFences: boolean,
  ) {
    super();
  }

  /** Returns its URL. */
  async open(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1").unref(), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  private async handle(request: IncomingMessage): Promise<object | undefined> {
    const caller = { worker: String(request.headers.worker), fence: BigInt(String(request.headers.fence)) };
    return request.method === "POST" ? this.cancel(caller, (await json(request)) as Cancellation) : this.read(caller);
  }

  /** Reads raise the fence too, so that no late write can land between the next holder's read and its write. */
  private admits({ fence }: Caller): boolean {
    if (fence > this.highestFence) this.highestFence = fence;
    return fence === this.highestFence || !this.comparesFences;
  }

  private read(caller: Caller): Unpaid | undefined {
    if (!this.admits(caller)) return undefined;
    const [order] = this.unpaid;
    if (order) this.emit("read", caller, order);
    return { order, stock: this.stock };
  }

  private cancel(caller: Caller, cancellation: Cancellation): object | undefined {
    if (!this.admits(caller)) return void this.emit("refused", caller, cancellation);
    this.unpaid = this.unpaid.filter(({ id }) => id !== cancellation.orderId);
    this.stock = cancellation.stock;
    this.emit("cancelled", caller, cancellation);
    return {};
  }
}
