import { freePort } from "../support/ports.js";
import { makeCertificates, makeKeys } from "../support/tls.js";
import type { DRIVERS } from "./driver.js";
import type { Target } from "./protocol.js";
import type { Stage } from "./stage.js";

/** Where a contender's driver connects, and the processes that work for it. */
interface Place extends Omit<Target, "library"> {
  coordinatorPids: number[];
  storePids: number[];
  /** Resolves when the names that it has used have left the store. */
  cleanedUp?(): Promise<unknown>;
}

/** A lock library and the servers behind it. */
export interface Contender {
  label: string;
  language: keyof typeof DRIVERS;
  library: string;
  /** For a library whose connection serves one task at a time. */
  connectionPerTask?: boolean;
  place(stage: Stage): Promise<Place>;
}

function through(coordinators, storePids: number[]): Place {
  const coordinatorPids = coordinators.map(({ child }) => child.process.pid);
  return { targets: coordinators.map(({ address }) => address), coordinatorPids, storePids };
}

function tenure(label: string, language: Contender["language"], coordinators = 1): Contender {
  async function place(stage: Stage): Promise<Place> {
    const [store, all] = [await stage.store(), await stage.coordinators(coordinators)];
    return { ...through(all, store.pids), cleanedUp: async () => store.emptied?.(all[0].options.store!) };
  }
  return { label, language, library: "tenure", place };
}

function peer(
  label: string,
  language: Contender["language"],
  library: string,
  servers: "store" | "etcd" = "store",
): Contender {
  async function place(stage: Stage): Promise<Place> {
    const { targets, pids } = await stage[servers]();
    return { targets, coordinatorPids: [], storePids: pids };
  }
  return { label, language, library, place };
}

export const TENURE = tenure("Tenure", "typescript");
export const TWO_COORDINATORS = tenure("Tenure, 2 coordinators", "typescript", 2);
export const THREE_COORDINATORS = tenure("Tenure, 3 coordinators", "typescript", 3);
export const GO = tenure("Tenure, Go", "go");
export const JAVA = tenure("Tenure, Java", "java");
export const PYTHON = tenure("Tenure, Python", "python");

export const EMBEDDED: Contender = {
  ...TENURE,
  label: "Tenure, embedded",
  place: async (stage) => through([await stage.coordinator("embedded", {})], []),
};

export const SECURED: Contender = {
  ...TENURE,
  label: "Tenure, secured",
  place: (stage) =>
    stage.once("secured place", async () => {
      const [store, certificates, keys] = [
        await stage.store(),
        makeCertificates(),
        makeKeys({ bench: { lock: [""] } }),
      ];
      const args = [...certificates.args, ...keys.args, "--http", `127.0.0.1:${await freePort()}`];
      const coordinator = await stage.coordinator("secured", { store: await store.freshUrl(), args });
      const credentials = { tls: { ca: certificates.ca.cert, serverName: "localhost" }, apiKey: keys.secrets.bench };
      return { ...through([coordinator], store.pids), credentials };
    }),
};

export const CURATOR = peer("Curator", "java", "curator");
export const ETCD = peer("etcd", "go", "etcd", "etcd");
export const KAZOO = peer("kazoo", "python", "kazoo");
export const REDISSON_FAIR = peer("Redisson fair lock", "java", "redisson-fair");
export const REDISSON = peer("Redisson RLock", "java", "redisson");
export const REDIS_SEMAPHORE = peer("redis-semaphore", "typescript", "redis-semaphore");
export const LOCK_TABLE = { ...peer("lock table", "typescript", "lock-table"), connectionPerTask: true };
export const GET_LOCK = { ...peer("GET_LOCK", "typescript", "get-lock"), connectionPerTask: true };
