// The conformance adapter of the TypeScript client. See ../README.md.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, LockError } from "../../../dist/clients/typescript/src/index.js";

const sessions = new Map();
const waits = new Map();
const locks = new Map();

const say = (message) => process.stdout.write(`${JSON.stringify(message)}\n`);

async function claim(id: number, take) {
  waits.set(id, new AbortController());
  const lock = await take(waits.get(id).signal);
  if (!lock) throw new LockError("BUSY", "busy");
  locks.set(id, lock);
  const ended = () => say({ id, event: "ended", reason: lock.signal.reason.reason });
  if (lock.signal.aborted) ended();
  else lock.signal.addEventListener("abort", ended);
  return { fence: String(lock.fence) };
}

const ops = {
  async connect({ id, servers, tls, ...options }) {
    const pem = (path) => path && readFileSync(path);
    const files = tls && { ...tls, ca: pem(tls.ca), cert: pem(tls.cert), key: pem(tls.key) };
    sessions.set(id, await connect(servers, { ...options, tls: files }));
  },
  close: (_, session) => session.close(),
  acquire: ({ id, names, ...options }, session) =>
    claim(id, (signal) => session.acquire(names, { ...options, signal })),
  try: ({ id, names, ...options }, session) => claim(id, (signal) => session.tryAcquire(names, { ...options, signal })),
  campaign: ({ id, name, value }, session) => claim(id, (signal) => session.campaign(name, value, { signal })),
  cancel: ({ claim }) => waits.get(claim).abort(),
  check: ({ claim }) => locks.get(claim).check(),
  release: ({ claim }) => locks.get(claim).release(),
  async watch({ id, name }, session) {
    for await (const { state, holders } of session.watch(name)) {
      say({ id, event: "state", state, owners: holders.map((holder) => holder.owner) });
    }
  },
  async observe({ id, name }, session) {
    for await (const { state, leader } of session.observe(name))
      say({ id, event: "leader", state, value: leader?.value });
  },
  async count({ id, name, file, unlocked }, session) {
    async function increment({ fence }) {
      const value = Number(readFileSync(file, "utf8")) + 1;
      await sleep(1);
      writeFileSync(`${file}.${process.pid}`, String(value));
      renameSync(`${file}.${process.pid}`, file);
      say({ id, event: "counted", value, fence: String(fence) });
    }
    for (;;) await (unlocked ? increment({ fence: 0 }) : session.withLock(name, increment));
  },
};

async function run({ op, session, ...command }) {
  try {
    say({ id: command.id, ...(await ops[op](command, sessions.get(session))) });
  } catch (error) {
    if (!(error instanceof LockError)) throw error;
    say({ id: command.id, error: error.reason, message: error.message });
  }
}

createInterface(process.stdin)
  .on("line", (line) => run(JSON.parse(line)))
  .on("close", () => process.exit());
