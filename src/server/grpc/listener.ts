import { createServer, type Socket } from "node:net";
import { ServerCredentials, type Server } from "@grpc/grpc-js";
import type { Log } from "../../stores/store.js";
import type { Reloading } from "../access/reloading.js";
import type { Tls } from "../access/security.js";
import { listenOn, type ListenAddress } from "../address.js";
import type { ServerLimits } from "../limits.js";

const WARN_EVERY_MS = 10_000;

/** New connections get the latest certificates; those that are open carry on. */
class ReloadingCredentials extends ServerCredentials {
  constructor(tls: Reloading<Tls>, handshakeTimeout: number) {
    super({ requestCert: tls.value.context.ca !== undefined, handshakeTimeout });
    tls.follow(({ context }) => this.updateSecureContextOptions(context));
  }

  _equals(other: ServerCredentials): boolean {
    return other === this;
  }
}

export interface Listener {
  readonly address: string;
  /** Hands the connections, from now on, to a gRPC server. */
  feed(server: Server, tls: Reloading<Tls> | undefined): void;
  /** Also ends every connection, which grpc-js's own shutdown doesn't. */
  close(): void;
}

/** The gRPC port. grpc-js could bind it too, but sets no limit on connections. */
export async function listen(address: ListenAddress, limits: ServerLimits, log: Log): Promise<Listener> {
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on("close", () => sockets.delete(socket)));
  });
  listener.maxConnections = limits.connections;
  const bound = await listenOn(listener, "--listen", address);

  let warnedAtMs = -Infinity;
  const warn = (cause: string): void => {
    if (performance.now() - warnedAtMs < WARN_EVERY_MS) return;
    warnedAtMs = performance.now();
    log.warn(`refusing connections: ${cause}`);
  };
  listener.on("drop", () => warn(`${limits.connections} are open; raise --max-connections`));
  listener.on("error", (error) => warn(error.message));

  return {
    address: bound,
    feed(server, tls) {
      const injector = server.createConnectionInjector(
        tls ? new ReloadingCredentials(tls, limits.openTimeoutMs) : ServerCredentials.createInsecure(),
      );
      listener.on("connection", (socket) => injector.injectConnection(socket));
    },
    close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
