// A client process under test: tasks that take every kind of lock, and write what they see as a history.
import { openSync, writeSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "tenure-lock";

const { worker, servers, resumable, ttlMs, resourcePort, journal } = JSON.parse(process.argv[2]);
const file = openSync(journal, "a");
// Quick tasks make the races. Slow ones make sure that most faults strike a holder.
const QUICK = { someNames: ["a", "b", "c", "orders/1", "orders/2", "orders"], pausesMs: [0, 0, 5, 40] };
const SLOW = { someNames: [..."12345678"].map((digit) => `slow/${digit}`), pausesMs: [200, 1000, 3500] };
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;
const pick = (list) => list[Math.floor(Math.random() * list.length)];
// Straight to a file, so that neither a kill nor a freeze loses or delays a line.
const record = (kind, claim, fields) => writeSync(file, `${JSON.stringify({ kind, at: nowMs(), claim, ...fields })}\n`);

const KINDS = [
  () => ({}),
  () => ({}),
  () => ({ shared: true }),
  () => ({ shared: true }),
  () => ({ limit: 3, permits: pick([1, 1, 2, 3]) }),
  () => ({ limit: 3 }),
  (names) => ({ names: [...new Set([pick(names), pick(names), pick(names)])], shared: Math.random() < 0.3 }),
  () => (Math.random() < 0.2 ? { minHoldMs: 200 } : { maxHoldMs: pick([30, 5000]) }),
];

function ask(url) {
  return new Promise((resolve) => {
    get(url, (response) => resolve(text(response).then((body) => response.statusCode === 200 && body))).on(
      "error",
      () => resolve(false),
    );
  });
}

/** Never looks at the lock between its read and its write, as a paused holder can't. */
async function increment(claim, name, fence, pauseMs) {
  const url = `http://127.0.0.1:${resourcePort}/?${new URLSearchParams({ claim, name, fence })}`;
  const value = await ask(url);
  await sleep(pauseMs);
  if (value !== false) await ask(`${url}&value=${Number(value) + 1}`);
}

async function hold(claim, lock, options, pauseMs) {
  record("granted", claim, { fence: String(lock.fence) });
  let trusted;
  const sample = () => {
    const [at, leftMs] = [nowMs(), lock.remainingMs()];
    // A lease that ran out while this process was frozen ended then, not now.
    const until = leftMs > 0 ? at + leftMs : Math.min(at, trusted ?? at);
    if (!(Math.abs(until - trusted) < 2)) record("trusts", claim, { until: (trusted = until) });
  };
  const lost = () => {
    if (lock.signal.reason.reason === "RELEASED") return;
    sample();
    record("lost", claim, { reason: lock.signal.reason.reason });
  };
  sample();
  if (lock.signal.aborted) lost();
  else lock.signal.addEventListener("abort", lost);
  const sampler = setInterval(sample, 10);
  if (options.shared || options.limit) await sleep(pauseMs);
  else await increment(claim, lock.names[0], lock.fence, pauseMs);
  clearInterval(sampler);
  sample();
  record("releasing", claim);
  await lock.release();
}

let made = 0;
let isStopping = false;
process.stdin.on("end", () => (isStopping = true)).resume();

async function task(session, { someNames, pausesMs }) {
  while (!isStopping) {
    const claim = `${worker}#${++made}`;
    const { names = [pick(someNames)], ...options } = {
      ...pick(KINDS)(someNames),
      waitMs: pick([undefined, undefined, 0, 300]),
    };
    const signal = Math.random() < 0.1 ? AbortSignal.timeout(pick([1, 5, 50])) : undefined;
    const onQueued = Math.random() < 0.5 ? () => record("queued", claim) : undefined;
    record("asked", claim, { worker, resumable, ask: { names, ...options } });
    const lock = await session.acquire(names, { ...options, signal, onQueued }).catch(({ reason }) => {
      record("failed", claim, { reason });
    });
    if (lock) await hold(claim, lock, options, pick(pausesMs));
    await sleep(pick([0, 10, 50]));
  }
}

const session = await connect(servers, { owner: worker, resumable, ttlMs, connectTimeoutMs: 600_000 });
console.log("connected");
await Promise.all([QUICK, QUICK, QUICK, SLOW, SLOW].map((habit) => task(session, habit)));
await session.close();
