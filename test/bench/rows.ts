import * as who from "./contenders.js";
import { BARE_NODE, HANDOFF, TENURE_RUN } from "./process-series.js";
import type { Workload } from "./protocol.js";
import { cycles, type Series } from "./series.js";
import type { Setting } from "./stage.js";

/** Rows of one trial are interleaved, and share the series that have the same label. */
export interface Trial {
  setting: Setting;
  /** Run at a fixed rate: that of the better peer in this row. */
  rateOf?: string;
}

/**
 * How the subject is judged: by its cycles a second or its p99 wait as a multiple of the best peer's, by its worst time,
 * or by how much longer than the peer it takes.
 */
export type Metric = "throughput" | "p99" | "worstMs" | "extraMs";

export interface Row {
  id: string;
  title: string;
  table: string;
  trial: Trial;
  subject: Series;
  /** The best of these is the one to beat. */
  against: Series[];
  /** Measured and shown, but not judged against. */
  beside: Series[];
  /** What it is judged against is a baseline that it can only approach, not a peer. */
  baseline?: boolean;
  metric: Metric;
  must?: number;
  goal?: number;
}

const MANY: Workload = { connections: 4, tasks: 256, names: 256, kind: "mutex", rampSeconds: 0.1 };
const ONE: Workload = { ...MANY, tasks: 64, names: 1 };
const SESSIONS: Workload = { ...MANY, connections: 64, tasks: 64, names: 64 };
const PEERS = [who.CURATOR, who.ETCD];

/** Makes the rows of one trial, in which every contender does the same work. */
function trial(setting: Setting, workload: Workload, rateOf?: string) {
  const shared: Trial = { setting, rateOf };
  const series = (contender: who.Contender) => cycles(contender, workload);
  return (id: string, title: string, subject: who.Contender, against: who.Contender[], { beside = [], ...rest }) => {
    const measured = { subject: series(subject), against: against.map(series), beside: beside.map(series) };
    return { id, title, trial: shared, metric: "throughput", ...measured, ...rest };
  };
}

function table(name: string, rows): Row[] {
  return rows.map((row) => ({ against: [], beside: [], ...row, table: name }));
}

const many = trial("zookeeper", MANY);
const one = trial("zookeeper", ONE);
// The ramp outlasts the 2 s for which a coordinator keeps an idle folder, so every timed second pays for clean-up.
const everNew = trial("zookeeper", { ...MANY, names: 0, rampSeconds: 2.5 });
const alone = trial("zookeeper", { ...ONE, connections: 1, tasks: 1 });
const sessionsMany = trial("zookeeper", SESSIONS);
const sessionsOne = trial("zookeeper", { ...SESSIONS, names: 1 });
const ensembleMany = trial("ensemble", SESSIONS);
const ensembleOne = trial("ensemble", { ...SESSIONS, names: 1 });
const fixedRate = trial("zookeeper", MANY, "many-names");
const readWrite = trial("zookeeper", { ...ONE, kind: "readwrite" });
const semaphore = trial("zookeeper", { ...ONE, kind: "semaphore" });
const multi = trial("zookeeper", { ...ONE, kind: "multi", names: 64 });
const [redisMany, redisOne] = [trial("redis", MANY), trial("redis", ONE)];
const [mysqlMany, mysqlOne] = [trial("mysql", MANY), trial("mysql", ONE)];

// prettier-ignore
export const ROWS: Row[] = [
  ...table("On ZooKeeper", [
    many("many-names", "256 tasks, 256 names", who.TENURE, PEERS, { must: 4, goal: 5 }),
    everNew("new-names", "256 tasks, ever-new names", who.TENURE, PEERS, { must: 3, goal: 5 }),
    one("one-name", "64 tasks, one name", who.TENURE, PEERS, { must: 5, goal: 10 }),
    alone("alone", "One task alone", who.TENURE, [who.CURATOR], { must: 0.8, goal: 1, beside: [who.ETCD] }),
  ]),
  ...table("64 sessions with one task each", [
    sessionsMany("sessions-many", "64 names", who.TENURE, PEERS, { must: 2, beside: [who.EMBEDDED] }),
    sessionsMany("sessions-many-2", "64 names, two coordinators", who.TWO_COORDINATORS, PEERS, { must: 2 }),
    sessionsMany("sessions-many-3", "64 names, three coordinators", who.THREE_COORDINATORS, PEERS, { must: 2 }),
    ensembleMany("ensemble-many", "64 names, three-server store", who.TENURE, PEERS, { must: 2 }),
    sessionsOne("sessions-one", "One name", who.TENURE, PEERS, { must: 1 }),
    sessionsOne("sessions-one-2", "One name, two coordinators", who.TWO_COORDINATORS, PEERS, { must: 1 }),
    sessionsOne("sessions-one-3", "One name, three coordinators", who.THREE_COORDINATORS, PEERS, { must: 1 }),
    ensembleOne("ensemble-one", "One name, three-server store", who.TENURE, PEERS, { must: 1 }),
  ]),
  ...table("Kinds of lock", [
    readWrite("kind-readwrite", "56 readers and 8 writers, one name", who.TENURE, [who.CURATOR], { must: 3 }),
    semaphore("kind-semaphore", "64 tasks, a semaphore of 4", who.TENURE, [who.CURATOR], { must: 3 }),
    multi("kind-multi", "64 tasks, each on 3 of 64 names", who.TENURE, [who.CURATOR], { must: 3 }),
  ]),
  ...table("Other clients", [
    many("go-many", "Go, 256 names", who.GO, [who.CURATOR], { must: 3 }),
    one("go-one", "Go, one name", who.GO, [who.CURATOR], { must: 3 }),
    many("java-many", "Java, 256 names", who.JAVA, [who.CURATOR], { must: 3 }),
    one("java-one", "Java, one name", who.JAVA, [who.CURATOR], { must: 3 }),
    many("python-many", "Python, 256 names", who.PYTHON, [who.KAZOO], { must: 2 }),
    one("python-one", "Python, one name", who.PYTHON, [who.KAZOO], { must: 2 }),
  ]),
  ...table("Other stores", [
    many("embedded", "Embedded, 256 names", who.EMBEDDED, [who.CURATOR], { must: 15 }),
    redisMany("redis-fair-many", "Redis, 256 names", who.TENURE, [who.REDISSON_FAIR], { must: 2 }),
    redisMany("redis-plain-many", "Redis, 256 names, plain locks", who.TENURE, [who.REDISSON], { goal: 2, beside: [who.REDIS_SEMAPHORE] }),
    redisOne("redis-fair-one", "Redis, one name", who.TENURE, [who.REDISSON_FAIR], { must: 2 }),
    redisOne("redis-plain-one", "Redis, one name, plain locks", who.TENURE, [who.REDISSON], { goal: 2, beside: [who.REDIS_SEMAPHORE] }),
    mysqlMany("mysql-many", "MySQL, 256 names", who.TENURE, [who.LOCK_TABLE], { must: 2, beside: [who.GET_LOCK] }),
    mysqlOne("mysql-one", "MySQL, one name", who.TENURE, [who.LOCK_TABLE], { must: 2, beside: [who.GET_LOCK] }),
  ]),
  ...table("Tenure against itself", [
    many("secured", "TLS, keys and metrics, 256 names", who.SECURED, [who.TENURE], { must: 0.8, baseline: true }),
    {
      id: "waiters", title: "10,000 waiters on one name", trial: { setting: "zookeeper" }, metric: "throughput", must: 0.5, baseline: true,
      subject: cycles(who.TENURE, { ...ONE, tasks: 10_001 }, "10,000 waiters"),
      against: [cycles(who.TENURE, { ...ONE, tasks: 101 }, "100 waiters")],
    },
  ]),
  ...table("Latency", [
    fixedRate("fixed-rate", "p99 wait at the better peer's full rate", who.TENURE, PEERS, { metric: "p99", must: 0.5 }),
    redisOne("redis-wait", "p99 wait on Redis, one name", who.TENURE, [who.REDIS_SEMAPHORE], { metric: "p99", must: 0.2 }),
    {
      id: "handoff", title: "Slowest handoff after kill -9, across coordinators", trial: { setting: "zookeeper" },
      subject: HANDOFF, metric: "worstMs", must: 100,
    },
    {
      id: "run", title: "`tenure run x -- true`", trial: { setting: "zookeeper" },
      subject: TENURE_RUN, against: [BARE_NODE], metric: "extraMs", must: 250, baseline: true,
    },
  ]),
];
