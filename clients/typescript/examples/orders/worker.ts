// Cancels unpaid orders and puts their items back in stock. Run as many copies as you like.
import { connect, LockError, type Lock } from "tenure-lock";
import type { Cancellation, Unpaid } from "./shop.js";

const [name = "", servers = "", shopUrl = ""] = process.argv.slice(2);

async function askShop(path: string, lock: Lock, body?: Cancellation): Promise<Response> {
  const headers = { worker: name, fence: String(lock.fence) };
  return fetch(new URL(path, shopUrl), { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
}

/** Returns false when no order is left. Two of these at once would overwrite each other's count. */
async function cancelOne(lock: Lock): Promise<boolean> {
  const response = await askShop("/unpaid", lock);
  if (!response.ok) return true;
  const { order, stock } = (await response.json()) as Unpaid;
  if (!order) return false;
  // A check of the lock here would help, but a pause can fall between any check and the write. The fence covers that.
  await askShop("/cancel", lock, { orderId: order.id, stock: stock + order.items });
  return true;
}

await using session = await connect(servers, { owner: name, ttlMs: 2000 });
for (let isMore = true; isMore;) {
  try {
    isMore = await session.withLock("orders/cancel", cancelOne);
  } catch (error) {
    if (!(error instanceof LockError)) throw error;
    console.log(`${name} is told ${error.code} (${error.reason}), and queues again`);
  }
}
