import http from "node:http";
import https from "node:https";
import { Client, credentials, Metadata } from "@grpc/grpc-js";
import { connect } from "../../clients/typescript/src/index.js";
import { BareSession, bareService } from "../support/bare-session.js";
import { startCoordinator, type CoordinatorOptions } from "../support/coordinator.js";

export function bearer(key?: string): Metadata {
  const metadata = new Metadata();
  if (key !== undefined) metadata.set("authorization", `Bearer ${key}`);
  return metadata;
}

/** A coordinator with its HTTP port, and the ways to call it. `stop` closes all that was opened through it. */
export async function startRig(options: CoordinatorOptions = {}, tls?: { ca: string; cert?: string; key?: string }) {
  const coordinator = await startCoordinator({ ...options, args: ["--http", "0", ...(options.args ?? [])] });
  const url: string = coordinator.log.find(({ message }) => message === "ready").http;
  const address = tls ? `localhost:${coordinator.port}` : coordinator.address;
  const pem = (text?: string) => (text ? Buffer.from(text) : null);
  const channel = tls ? credentials.createSsl(pem(tls.ca), pem(tls.key), pem(tls.cert)) : credentials.createInsecure();
  const client = new Client(address, channel, { "grpc.use_local_subchannel_pool": 1 });
  const opened = [client];
  const keep = (closable) => (opened.push(closable), closable);

  const get = (path: string, { apiKey, headers, ...rest } = {}) =>
    new Promise((resolve, reject) => {
      const all = { ...(apiKey !== undefined && { authorization: `Bearer ${apiKey}` }), ...headers };
      const request = (tls ? https : http).request(url + path, { ...tls, ...rest, headers: all, agent: false });
      request.on("error", reject).end();
      request.on("response", async (response) => {
        const body = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, body });
      });
    });

  /** Any method, whatever its shape, as a stream of one request. `ended` gives its status and reason. */
  const open = (method, request?, key?: string) => {
    const { path, requestSerialize, responseDeserialize } = bareService[method] ?? method;
    const call = client.makeBidiStreamRequest(path, requestSerialize, responseDeserialize, bearer(key));
    const responses = [];
    call.on("data", (response) => responses.push(response)).on("error", () => {});
    if (request) call.end(request);
    const ended = new Promise((resolve) =>
      call.on("status", ({ code, details, metadata }) => {
        const reason = metadata.get("tenure-reason")[0]?.replace("REASON_", "");
        setImmediate(resolve, { code, details, reason, responses, response: responses[0] });
      }),
    );
    keep({ close: () => call.cancel() });
    return { call, responses, ended };
  };

  return {
    coordinator,
    address,
    url,
    get,
    open,
    call: (method, request, key?: string) => open(method, request, key).ended,
    bare: (key?: string): BareSession => keep(new BareSession(address, bearer(key), channel)),
    connect: async (settings = {}) => keep(await connect(address, { tls, connectTimeoutMs: 30_000, ...settings })),
    /** The value of one series, such as `tenure_losses_total{reason="REVOKED"}`. */
    async metric(series: string, key?: string): Promise<number> {
      const lines = (await get("/metrics", { apiKey: key })).body.split("\n");
      return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? NaN);
    },
    async stop() {
      await coordinator.stop();
      await Promise.all(opened.map((each) => each.close()));
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** `count` commands that each acquire a name of their own, with ids from `from`. */
export function acquires(prefix: string, count: number, fields = {}, from = 0) {
  return Array.from({ length: count }, (_, i) => ({
    acquire: { claimId: from + i, names: [`${prefix}${from + i}`], ...fields },
  }));
}
