// Holds a lock until it is killed, and says when it believes that.
import { connect } from "tenure-lock";

const { address, name, acquire, session } = JSON.parse(process.argv[2]);
const lock = await (await connect(address, { ...session, connectTimeoutMs: 30_000 })).acquire(name, acquire);
const nowMs = () => Number(process.hrtime.bigint()) / 1e6;
console.log(`held ${lock.fence}`);
setInterval(() => {
  const atMs = nowMs();
  const leftMs = lock.remainingMs();
  console.log(leftMs > 0 ? `trusted until ${atMs + leftMs}` : `lost ${lock.signal.reason?.reason}`);
}, 20);
