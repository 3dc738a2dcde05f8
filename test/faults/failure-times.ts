// make failure-times: the table in docs/guarantees.md, with default settings on three ZooKeeper servers.
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../clients/typescript/src/index.js";
import { Rig, Scene } from "../contract/rig.js";
import { startCoordinator } from "../support/coordinator.js";
import { aborted, eventually } from "../support/waiting.js";
import { startEnsemble } from "../support/zookeeper-ensemble.js";

const REPEATS = 3;
/** Past a lease and an anchor's timeout. */
const KEPT_MS = 20_000;

const ensemble = await startEnsemble({ production: true });
const url = await ensemble.freshUrl();
const steady = await startCoordinator({ store: url });
const other = await connect(steady.address);

/** A session also tries its second address when the first is slow, and the failure would then miss it. */
async function through(scene: Scene, link, resumable: boolean) {
  const session = await scene.session([link, steady], { resumable });
  return session.address === link.address ? session : through(scene, link, resumable);
}

/** A holder on a coordinator of its own, with a proxy on each of its links, and a waiter on another coordinator. */
async function stage(scene: Scene, resumable: boolean, isProcess: boolean) {
  const storeLinks = await Promise.all(ensemble.servers.map((server) => scene.link(server)));
  const store = url.replace(/\/\/[^/]+/, `//${storeLinks.map(({ address }) => address)}`);
  const coordinator = await startCoordinator({ store });
  const link = await scene.link(coordinator);
  const child = isProcess ? await scene.holder(coordinator, {}, { resumable }) : undefined;
  const session = isProcess ? undefined : await through(scene, link, resumable);
  const lock = await session?.acquire(scene.name);
  const giveUp = new AbortController();
  const next = eventually(
    () => other.acquire(scene.name, { signal: giveUp.signal }).catch(() => giveUp.signal.aborted),
    "a grant",
    120_000,
  );
  // Past the first, longer lease of a new anchor, and at any point between two heartbeats.
  await sleep(5000 + Math.random() * 3300);
  return { name: scene.name, coordinator, link, storeLinks, child, lock, next, giveUp };
}

const FAILURES = {
  "holder is killed": ({ child }) => child.signal("SIGKILL"),
  "holder is frozen": ({ child }) => child.signal("SIGSTOP"),
  "client's link is reset": ({ link }) => link.reset(),
  "client's link goes silent": ({ link }) => link.silence(),
  "coordinator is killed": ({ coordinator }) => coordinator.child.signal("SIGKILL"),
  "coordinator is frozen": ({ coordinator }) => coordinator.child.signal("SIGSTOP"),
  "coordinator drains": ({ coordinator }) => coordinator.child.signal("SIGTERM"),
  "coordinator's link to the store goes silent": ({ storeLinks }) => storeLinks.forEach((link) => link.silence()),
  "revoke, ignored by the holder": ({ name }) => other.revoke(name),
  "revoke by force": ({ name }) => other.revoke(name, { force: true }),
};

async function measure(failure: string, resumable: boolean, inject: (set) => unknown) {
  const scene = new Scene(new Rig());
  const set = await stage(scene, resumable, failure.startsWith("holder"));
  const startedAtMs = performance.now();
  const timed = (promise) => Promise.race([promise.then(() => performance.now() - startedAtMs), sleep(KEPT_MS)]);
  const times = Promise.all([set.lock && timed(aborted(set.lock.signal)), timed(set.next)]);
  await inject(set);
  const [toldMs, grantedMs] = await times;
  const reason = set.lock?.signal.reason?.reason;
  set.giveUp.abort();
  await Promise.all([scene.close(), set.coordinator.stop()]);
  return { reason, toldMs, grantedMs };
}

function report(failure: string, session: string, runs): void {
  const range = (key) => {
    const times = runs.map((run) => run[key]).filter((ms) => ms !== undefined);
    const span = `${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))} ms`;
    return times.length === 0
      ? "never"
      : times.length === runs.length
        ? span
        : `${span} in ${times.length} of ${runs.length}`;
  };
  console.log(
    `| ${failure} | ${session} | ${[...new Set(runs.map(({ reason }) => reason))].join(" ")} ${range("toldMs")} | ${range("grantedMs")} |`,
  );
}

const times = <T>(make: () => T) => Array.from({ length: REPEATS }, make);
console.log("| failure | session | the holder is told | the next claim is granted |");
for (const [failure, inject] of Object.entries(FAILURES)) {
  const [ordinary, resumable] = await Promise.all(
    [false, true].map((flag) => Promise.all(times(() => measure(failure, flag, inject)))),
  );
  report(failure, "ordinary", ordinary);
  report(failure, "resumable", resumable);
}
for (const [failure, signal] of [
  ["ZooKeeper's leader is killed", "SIGKILL"],
  ["ZooKeeper's leader is frozen", "SIGSTOP"],
]) {
  const runs = [];
  for (let i = 0; i < REPEATS; i++) {
    const leader = await ensemble.leader();
    runs.push(await measure(failure, false, () => (signal === "SIGKILL" ? leader.kill() : leader.signal(signal))));
    await leader.kill();
    await leader.start();
  }
  report(failure, "ordinary", runs);
}
process.exit(0);
