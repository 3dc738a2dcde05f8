import { systemClock } from "../../clients/typescript/src/protocol/clock.js";
import type { ServeFlags } from "../cli/serve.js";
import { openStore } from "../stores/open.js";
import type { Log } from "../stores/store.js";
import { loadSecurity } from "./access/security.js";
import { createLog } from "./log.js";
import { serve } from "./serve.js";
import { guardedAddress, limitsOf, storePassword } from "./settings.js";

/** The life of a `tenure serve` process, from its flags to its exit. */
export async function runCoordinator(flags: ServeFlags): Promise<never> {
  const log = createLog(flags.logLevel);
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
  const anchorTimeoutMs = flags.anchorTimeout;
  const store = await openStore(flags.store ?? "embedded", flags.dataDir, {
    clock: systemClock,
    log,
    anchorTimeoutMs,
    fenceFloor: flags.fenceFloor ?? 0n,
    password: await storePassword(flags),
  });
  try {
    const serving = await serve({ listen, store, anchorTimeoutMs, limits: limitsOf(flags), log, security });
    const stopping = nextStopSignal();
    const ready = serving.ready.then(() => log.info("ready", { address: serving.address, storeId: store.id }));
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

function nextStopSignal(): Promise<string> {
  return new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
}
