import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { TLSSocket } from "node:tls";
import { LockError, type Reason } from "../../../clients/typescript/src/protocol/errors.js";
import type { Log } from "../../stores/store.js";
import { UNAUTHENTICATED } from "../access/keyring.js";
import type { Security } from "../access/security.js";
import { listenOn, type ListenAddress } from "../address.js";
import type { Serving } from "../serve.js";
import { Activity } from "./activity.js";
import { isFromAnotherSite, isOwnHost, parseHostNames, SECURITY_HEADERS } from "./guard.js";
import { Metrics } from "./metrics.js";
import { routes, text, type Reply, type Routes } from "./routes.js";

const MAX_CONNECTIONS = 1000;
const IDLE_MS = 30_000;
const STATUSES: Partial<Record<Reason, number>> = { PERMISSION_DENIED: 403, OVERLOADED: 429, STORE_UNAVAILABLE: 503 };

/** The optional HTTP port: probes, metrics and the dashboard. It is bound before the store is opened, which may be slow. */
export class HttpPort {
  private readonly metrics = new Metrics();
  readonly activity = new Activity(this.metrics);
  private readonly hostNames: readonly string[];
  private readonly server: http.Server;
  private routes: Routes | undefined;

  constructor(
    hostNames: string | undefined,
    private readonly security: Security,
    private readonly log: Log,
  ) {
    this.hostNames = parseHostNames(hostNames);
    this.server = createServer(security).setTimeout(IDLE_MS);
    this.server.maxConnections = MAX_CONNECTIONS;
    this.server.on("request", async (request, response) => {
      const { status, type, body } = await this.answer(request).catch((error: unknown) => this.explain(error));
      const extra = { 401: { "www-authenticate": "Bearer" }, 405: { allow: "GET, HEAD" } }[status];
      response.writeHead(status, { ...SECURITY_HEADERS, ...extra, "content-type": type }).end(body);
    });
  }

  /** Returns its URL. */
  async listen(address: ListenAddress): Promise<string> {
    const bound = await listenOn(this.server, "--http", address);
    this.server.on("error", (error) => this.log.debug("the HTTP port refused a connection", { error: error.message }));
    return `${this.security.tls ? "https" : "http"}://${bound}`;
  }

  show(serving: Serving, storeKind: string): void {
    const { metrics, activity } = this;
    metrics.follow(serving, this.security);
    this.routes = routes({ serving, metrics, activity, storeKind });
  }

  private async answer(request: IncomingMessage): Promise<Reply> {
    const { keyring, tls } = this.security;
    const { socket, method, url = "" } = request;
    const [path = ""] = url.split("?");
    if (method !== "GET" && method !== "HEAD") return text(405, "this port is read-only");
    if (path === "/livez") return text(200, "live");
    if (!this.routes) return text(503, "starting");
    if (path === "/readyz") return this.routes.readiness();

    if (!isOwnHost(request, this.hostNames, tls?.value.certificate))
      return text(403, "this coordinator doesn't go by that name; add it with --http-host");
    if (tls?.value.context.ca && !isCertified(socket as TLSSocket)) return text(403, "a client certificate is needed");
    const route = this.routes.data.get(path);
    if (!route) return this.routes.files.get(path) ?? text(404, "there is no such page");

    if (isFromAnotherSite(request)) return text(403, "another site may not read this");
    const caller = keyring.identify(request.headers.authorization);
    if (!caller) return text(401, UNAUTHENTICATED.message);
    const asker = { caller, connection: `http ${socket.remoteAddress}`, isGone: () => socket.destroyed };
    return route(asker, new URLSearchParams(url.slice(path.length)));
  }

  private explain(error: unknown): Reply {
    if (error instanceof LockError) return text(STATUSES[error.reason] ?? 400, error.message);
    this.log.error("an HTTP request failed", { error: String(error) });
    return text(500, "the request failed; see the coordinator's log");
  }
}

/** Node also calls a resumed TLS 1.3 session authorized when it began with no certificate at all. */
function isCertified(socket: TLSSocket): boolean {
  return socket.authorized && socket.getPeerX509Certificate() !== undefined;
}

function createServer({ tls }: Security): http.Server {
  if (!tls) return http.createServer();
  // A probe has no client certificate, so the handshake lets it through and each other request is checked.
  const requestCert = tls.value.context.ca !== undefined;
  const server = https.createServer({ requestCert, rejectUnauthorized: false, handshakeTimeout: IDLE_MS });
  tls.follow(({ context }) => server.setSecureContext(context));
  return server;
}
