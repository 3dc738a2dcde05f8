import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { createConnection } from "mysql2/promise";
import { Mutex } from "redis-semaphore";
import { connect } from "tenure-lock";
import type { Request } from "../../protocol.js";
import { PERMITS, type Connection } from "./workload.js";

/** redis-semaphore's own default, which the lock table copies. */
const RETRY_MS = 10;
const PATIENCE_SECONDS = 60;
const TENURE_MODES = { exclusive: {}, write: {}, read: { shared: true }, permit: { limit: PERMITS } };

export const LIBRARIES: Record<string, (target: string, request: Request) => Promise<Connection>> = {
  async tenure(target, { credentials }) {
    const session = await connect(target, credentials);
    return {
      lock(names, mode) {
        let held;
        return {
          async acquire() {
            held = await session.acquire(names, TENURE_MODES[mode]);
          },
          release() {
            // A lost lock's release resolves at once, and must not count as a cycle.
            held.check();
            return held.release();
          },
        };
      },
    };
  },

  async "redis-semaphore"(target) {
    const redis = new Redis(target, { enableAutoPipelining: true, lazyConnect: true });
    await redis.connect();
    return { lock: ([name]) => new Mutex(redis, name, { acquireTimeout: PATIENCE_SECONDS * 1000 }) };
  },

  async "lock-table"(target) {
    const mysql = await createConnection(target);
    const owner = String(mysql.threadId);
    async function insert(name: string): Promise<boolean> {
      try {
        const [result] = await mysql.execute("INSERT IGNORE INTO locks (name, owner) VALUES (?, ?)", [name, owner]);
        return result.affectedRows === 1;
      } catch (error) {
        if (error.code === "ER_LOCK_DEADLOCK") return false;
        throw error;
      }
    }
    return {
      lock: ([name]) => ({
        async acquire() {
          while (!(await insert(name))) await sleep(RETRY_MS);
        },
        release: () => mysql.execute("DELETE FROM locks WHERE name = ? AND owner = ?", [name, owner]),
      }),
    };
  },

  async "get-lock"(target) {
    const mysql = await createConnection(target);
    return {
      lock: ([name]) => ({
        async acquire() {
          const [[{ got }]] = await mysql.execute(`SELECT GET_LOCK(?, ${PATIENCE_SECONDS}) AS got`, [name]);
          if (got !== 1) throw new Error(`GET_LOCK gave ${got}`);
        },
        release: () => mysql.execute("DO RELEASE_LOCK(?)", [name]),
      }),
    };
  },
};
