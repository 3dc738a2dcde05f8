import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Server, ServerCredentials, setLogVerbosity, logVerbosity } from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";
import { ReflectionService } from "@grpc/reflection";
import { HealthImplementation, protoPath as healthProto } from "grpc-health-check";
import { systemClock } from "../../clients/typescript/src/protocol/clock.js";
import { MAX_MESSAGE_BYTES, packageDefinition } from "../../clients/typescript/src/protocol/service.js";
import { Coordinator } from "../core/coordinator.js";
import type { Limits } from "../core/limits.js";
import { Gateway } from "../stores/gateway.js";
import type { Log, Store } from "../stores/store.js";
import { formatAddress, type ListenAddress } from "./address.js";
import { addLocksService } from "./locks-service.js";

const HEALTH_MS = 250;
/** For the last responses to be read. Watch streams never end by themselves. */
const LINGER_MS = 250;

export interface ServeOptions {
  readonly listen: ListenAddress;
  /** The caller opens and closes it. */
  readonly store: Store;
  readonly anchorTimeoutMs: number;
  readonly limits: Limits;
  readonly log: Log;
}

export interface Serving {
  readonly address: string;
  readonly coordinator: Coordinator;
  /** Resolves when sessions can be opened, which a store may delay until old leases are over. */
  readonly ready: Promise<void>;
  /** Drains, and closes the anchors once no lease runs on them. */
  stop(drainTimeoutMs: number): Promise<void>;
}

/** Runs one coordinator on a store. */
export async function serve({ listen, store, anchorTimeoutMs, limits, log }: ServeOptions): Promise<Serving> {
  // grpc-js would print its own line beside ours.
  setLogVerbosity(logVerbosity.NONE);
  const server = new Server({ "grpc.max_receive_message_length": MAX_MESSAGE_BYTES });
  const address = formatAddress(listen.host, await bind(server, listen));

  const clock = systemClock;
  const gateway = new Gateway(store, { clock, log, anchorTimeoutMs });
  const name = `${hostname()}:${address.split(":").at(-1)}`;
  const coordinator = new Coordinator({
    name,
    clock,
    store: gateway,
    log,
    limits,
    observer: {},
    newToken: () => randomBytes(24),
  });
  addLocksService(server, coordinator, gateway, log);
  new ReflectionService({ ...packageDefinition, ...loadSync(healthProto) }).addToServer(server);

  const health = new HealthImplementation();
  health.addToServer(server);
  let wasReady: boolean | undefined;
  const reportHealth = (): void => {
    if (wasReady === coordinator.isReady) return;
    wasReady = coordinator.isReady;
    for (const service of ["", "tenure.v1.Locks"]) health.setStatus(service, wasReady ? "SERVING" : "NOT_SERVING");
  };
  const healthTimer = setInterval(reportHealth, HEALTH_MS);
  reportHealth();

  async function stop(drainTimeoutMs: number): Promise<void> {
    const drained = new Promise<void>((resolve) => coordinator.drain(drainTimeoutMs, resolve));
    reportHealth();
    clearInterval(healthTimer);
    await drained;
    coordinator.stop();
    await Promise.all([
      gateway.close(),
      Promise.race([promisify(server.tryShutdown.bind(server))(), sleep(LINGER_MS)]),
    ]);
    server.forceShutdown();
  }

  return { address, coordinator, ready: gateway.start().then(reportHealth), stop };
}

async function bind(server: Server, { host, port }: ListenAddress): Promise<number> {
  const address = formatAddress(host, port);
  try {
    return await promisify(server.bindAsync.bind(server))(address, ServerCredentials.createInsecure());
  } catch (cause) {
    const detail = /listen \w+: (.+?) \S+\]?$/.exec((cause as Error).message)?.[1] ?? (cause as Error).message;
    throw new Error(`can't listen on ${address}: ${detail}; choose another with --listen`, { cause });
  }
}
