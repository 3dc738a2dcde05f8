import { Client, credentials, Metadata, type ChannelCredentials } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { ROOT } from "./scratch.js";
import { eventually } from "./waiting.js";

/** The service as a user of a bare stub would load it: 64-bit numbers and enums are strings. */
export const bareService = loadSync(`${ROOT}/proto/tenure/v1/locks.proto`, {
  longs: String,
  enums: String,
  defaults: true,
  oneofs: true,
})["tenure.v1.Locks"];

/** A session on the generated stub alone. It sends nothing by itself, heartbeats included. */
export class BareSession {
  readonly call;
  /** Every event so far, as `{ kind, ...fields }`. */
  readonly events = [];
  readonly responses = [];
  /** The call's final status. */
  readonly status;
  private readonly client;

  constructor(address: string, metadata = new Metadata(), channel: ChannelCredentials = credentials.createInsecure()) {
    const { path, requestSerialize, responseDeserialize } = bareService.Session;
    const serialize = (request) => (Buffer.isBuffer(request) ? request : requestSerialize(request));
    this.client = new Client(address, channel, { "grpc.use_local_subchannel_pool": 1 });
    this.call = this.client.makeBidiStreamRequest(path, serialize, responseDeserialize, metadata);
    this.call.on("data", (response) => {
      this.responses.push(response);
      for (const event of response.events) this.events.push({ kind: event.kind, ...event[event.kind] });
    });
    this.call.on("error", () => {});
    this.status = new Promise((resolve) => this.call.on("status", resolve));
  }

  /** A request as an object, or as its bytes. */
  write(request = {}): this {
    this.call.write(request);
    return this;
  }

  send(...commands): this {
    return this.write({ commands });
  }

  /** Waits for an event that hasn't been taken yet, and takes it. */
  async take(kind: string, claimId?: number) {
    const matches = (event) => event.kind === kind && (claimId === undefined || event.claimId === String(claimId));
    await eventually(() => this.events.some(matches), `${kind} ${claimId ?? ""}`).catch((error) => {
      throw new Error(`${error.message}; heard ${JSON.stringify(this.events)}`);
    });
    return this.events.splice(this.events.findIndex(matches), 1)[0];
  }

  close(): void {
    this.call.cancel();
    this.client.close();
  }
}
