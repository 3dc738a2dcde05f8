import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Server, setLogVerbosity, logVerbosity, type ServiceDefinition } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { ReflectionService } from "@grpc/reflection";
import { protoPath as healthProto } from "grpc-health-check";
import { systemClock } from "../../clients/typescript/src/protocol/clock.js";
import { MAX_MESSAGE_BYTES } from "../../clients/typescript/src/protocol/service.js";
import { Coordinator } from "../core/coordinator.js";
import type { Observer } from "../core/ports.js";
import type { BatchOptions } from "../stores/batcher.js";
import { Gateway } from "../stores/gateway.js";
import type { Log, Store } from "../stores/store.js";
import { noSecurity, type Security } from "./access/security.js";
import type { ListenAddress } from "./address.js";
import { Gate } from "./grpc/gate.js";
import { addHealthService } from "./grpc/health.js";
import { listen } from "./grpc/listener.js";
import { addLocksService } from "./grpc/locks-service.js";
import { sessionInterceptor } from "./grpc/session-call.js";
import { Turns } from "./grpc/turns.js";
import { DEFAULT_SERVER_LIMITS, type ServerLimits } from "./limits.js";
import { Queries } from "./queries/queries.js";

// The build copies proto/ into dist/, so this path holds for the source and for the package.
const PROTO_DIR = fileURLToPath(new URL("../../proto", import.meta.url));
/** For the last responses to be read. Watch streams never end by themselves. */
const LINGER_MS = 250;
/** A connection with no call on it is closed after this long. */
const IDLE_MS = 600_000;

export interface ServeOptions {
  readonly listen: ListenAddress;
  /** The caller opens and closes it. */
  readonly store: Store;
  readonly anchorTimeoutMs: number;
  readonly limits: Partial<ServerLimits>;
  readonly log: Log;
  readonly security?: Security | undefined;
  readonly observer?: (Observer & Pick<BatchOptions, "committed">) | undefined;
}

export interface Serving {
  readonly name: string;
  readonly address: string;
  readonly coordinator: Coordinator;
  readonly gateway: Gateway;
  readonly queries: Queries;
  /** Resolves when sessions can be opened, which a store may delay until old leases are over. */
  readonly ready: Promise<void>;
  /** Drains, and closes the anchors once no lease runs on them. */
  stop(drainTimeoutMs: number): Promise<void>;
}

/** Runs one coordinator on a store. */
export async function serve(options: ServeOptions): Promise<Serving> {
  const { store, anchorTimeoutMs, log, security = noSecurity(), observer = {} } = options;
  const limits = { ...DEFAULT_SERVER_LIMITS, ...options.limits };
  const listener = await listen(options.listen, limits, log);
  const { address } = listener;

  const clock = systemClock;
  const gateway = new Gateway(store, { clock, log, anchorTimeoutMs, committed: observer.committed });
  const name = `${hostname()}:${address.split(":").at(-1)}`;
  const newToken = (): Buffer => randomBytes(24);
  const coordinator = new Coordinator({ name, clock, store: gateway, log, limits, observer, newToken });
  const queries = new Queries(gateway, coordinator, limits, log);

  // grpc-js would print its own line beside ours.
  setLogVerbosity(logVerbosity.NONE);
  const gate = new Gate(security.keyring, limits, observer);
  const host = { coordinator, gate, limits, turns: new Turns(), unread: { bytes: 0 } };
  const server = new Server({
    "grpc.max_receive_message_length": MAX_MESSAGE_BYTES,
    "grpc.max_connection_idle_ms": IDLE_MS,
    "grpc.enable_channelz": 0,
    interceptors: [gate.interceptor, sessionInterceptor(host)],
  });
  const definitions = loadSync("tenure/v1/locks.proto", { includeDirs: [PROTO_DIR] });
  const locks = definitions["tenure.v1.Locks"] as ServiceDefinition;
  addLocksService(server, locks, gate, queries);
  new ReflectionService({ ...definitions, ...loadSync(healthProto) }).addToServer(server);
  const reportHealth = addHealthService(server, coordinator);
  listener.feed(server, security.tls);

  async function stop(drainTimeoutMs: number): Promise<void> {
    const drained = new Promise<void>((resolve) => coordinator.drain(drainTimeoutMs, resolve));
    reportHealth();
    await drained;
    coordinator.stop();
    // Asks clients to go. It can't tell when they have, since it doesn't own the port.
    server.tryShutdown(() => {});
    await Promise.all([gateway.close(), sleep(LINGER_MS)]);
    listener.close();
  }

  return { name, address, coordinator, gateway, queries, ready: gateway.start().then(reportHealth), stop };
}
