import { systemClock } from "../../clients/typescript/src/protocol/clock.js";
import type { ServeFlags } from "../cli/serve.js";
import { openStore } from "../stores/open.js";
import type { Log } from "../stores/store.js";
import { loadSecurity, type Security } from "./access/security.js";
import { keepNewObjectsYoung, limitHeapGrowth, sizeYoungGenerationAtOnce } from "./heap.js";
import type { HttpPort } from "./http/port.js";
import { createLog } from "./log.js";
import { serve } from "./serve.js";
import { guardedAddress, limitsOf, storeKind, storePassword } from "./settings.js";

/** The life of a `tenure serve` process, from its flags to its exit. */
export async function runCoordinator(flags: ServeFlags): Promise<never> {
  const log = createLog(flags.logLevel);
  keepNewObjectsYoung();
  sizeYoungGenerationAtOnce();
  limitHeapGrowth();
  let code = 0;
  try {
    await run(flags, log);
  } catch (error) {
    log.error((error as Error).message);
    code = 1;
  }
  await new Promise((resolve) => setImmediate(() => process.stderr.write("", resolve)));
  process.exit(code);
}

async function run(flags: ServeFlags, log: Log): Promise<void> {
  const listen = await guardedAddress(flags, "--listen", flags.listen);
  const security = await loadSecurity(flags, log);
  const http = await openHttp(flags, security, log);
  const anchorTimeoutMs = flags.anchorTimeout;
  const store = await openStore(flags.store ?? "embedded", flags.dataDir, {
    clock: systemClock,
    log,
    anchorTimeoutMs,
    fenceFloor: flags.fenceFloor ?? 0n,
    password: await storePassword(flags),
  });
  try {
    const [limits, observer] = [limitsOf(flags), http?.port.activity];
    const serving = await serve({ listen, store, anchorTimeoutMs, limits, log, security, observer });
    http?.port.show(serving, storeKind(flags.store ?? "embedded"));
    const stopping = nextStopSignal();
    const ready = serving.ready.then(() =>
      log.info("ready", { address: serving.address, http: http?.url, storeId: store.id }),
    );
    const signal = await Promise.race([stopping, ready.then(() => stopping)]);
    log.info("draining", { signal, ...serving.coordinator.counts });
    void nextStopSignal().then(() => {
      log.warn("stopping at once; the store frees this coordinator's locks when their leases are over");
      setImmediate(() => process.exit(1));
    });
    await serving.stop(flags.drainTimeout);
  } finally {
    await store.close();
  }
  log.info("stopped");
}

async function openHttp(
  flags: ServeFlags,
  security: Security,
  log: Log,
): Promise<{ port: HttpPort; url: string } | undefined> {
  if (flags.http === undefined) return undefined;
  const address = await guardedAddress(flags, "--http", flags.http);
  const port = new (await import("./http/port.js")).HttpPort(flags.httpHost, security, log);
  return { port, url: await port.listen(address) };
}

function nextStopSignal(): Promise<string> {
  return new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
}
