// Runs three workers against the shop, kills one, pauses another, and checks the stock.
//   demo.ts embedded|zookeeper [--ignore-fences]
import { fileURLToPath } from "node:url";
import { connect } from "tenure-lock";
import { Child } from "../../../../test/support/child.js";
import { startCoordinator } from "../../../../test/support/coordinator.js";
import { eventually } from "../../../../test/support/waiting.js";
import { Shop } from "./shop.js";

const WORKER = fileURLToPath(new URL("worker.ts", import.meta.url));
const ORDERS = [3, 1, 4, 2, 5].map((items, index) => ({ id: 101 + index, items }));
const FIRST_STOCK = 20;
const RIGHT_STOCK = ORDERS.reduce((stock, { items }) => stock + items, FIRST_STOCK);
const KILLED_TURN = 2;
const PAUSED_TURN = 4;

async function startCoordinators(store: string): Promise<string[]> {
  if (store === "embedded") return [(await startCoordinator()).address];
  if (store !== "zookeeper") {
    console.error(`STORE is embedded or zookeeper, not ${JSON.stringify(store)}`);
    process.exit(64);
  }
  console.log("Starting ZooKeeper. This needs Java, and the first time, Maven to fetch it.");
  const { startZooKeeper } = await import("../../../../test/support/zookeeper.js");
  const url = await (await startZooKeeper()).freshUrl();
  return Promise.all([1, 2].map(async () => (await startCoordinator({ store: url })).address));
}

const store = (process.argv[2] ?? "").trim().toLowerCase();
const servers = await startCoordinators(store);
const shop = new Shop(ORDERS, FIRST_STOCK, !process.argv.includes("--ignore-fences"));
const shopUrl = await shop.open();
const coordinators = servers.length === 1 ? "one coordinator" : `${servers.length} coordinators`;
console.log(
  `${ORDERS.length} unpaid orders, ${FIRST_STOCK} in stock. Three workers, ${coordinators}, ${store} store.\n`,
);

// The lock is held until all three are in its queue, so that none of them misses the start.
const session = await connect(servers);
const gate = await session.acquire("orders/cancel");
const workers = new Map<string, Child>();
for (const name of ["worker-1", "worker-2", "worker-3"]) {
  const server = servers[workers.size % servers.length] as string;
  const worker = new Child(process.execPath, [...process.execArgv, WORKER, name, server, shopUrl]);
  worker.process.stdout.on("data", (text: string) => tell(text.trimEnd()));
  worker.process.stderr.pipe(process.stderr);
  workers.set(name, worker);
}
await eventually(async () => (await session.inspect("orders/cancel")).waiterCount === workers.size, "the workers");

const startMs = performance.now();
function tell(line: string): void {
  console.log(`${((performance.now() - startMs) / 1000).toFixed(2).padStart(5)} s  ${line}`);
}

let turn = 0;
let paused: string | undefined;
shop.on("read", ({ worker, fence }, order) => {
  const holding = `while it holds the lock for order ${order.id} (fence ${fence})`;
  if (++turn === KILLED_TURN) {
    workers.get(worker)?.signal("SIGKILL");
    tell(`${worker} is KILLED ${holding}; its stream drops, which frees the lock`);
  } else if (turn === PAUSED_TURN) {
    workers.get((paused = worker))?.signal("SIGSTOP");
    tell(`${worker} is PAUSED ${holding}; the others wait out its 2 s lease`);
  }
});
shop.on("cancelled", ({ worker, fence }, { orderId, stock }) => {
  tell(`${worker} cancels order ${orderId} (fence ${fence}): stock ${stock}`);
  if (shop.unpaid.length > 0 || !paused) return;
  tell(`${paused} wakes, and goes on where it was`);
  workers.get(paused)?.signal("SIGCONT");
  paused = undefined;
});
shop.on("refused", ({ worker, fence }, { stock }) => {
  tell(`${worker} writes stock ${stock}, and the shop REFUSES: fence ${fence} is below ${shop.highestFence}`);
});

await gate.release();
await eventually(() => [...workers.values()].every((worker) => !worker.alive), "the workers to finish", 60_000);

const isRight = shop.stock === RIGHT_STOCK && shop.unpaid.length === 0;
const verdict = isRight ? "which is right" : `which is WRONG: it should be ${RIGHT_STOCK}`;
console.log(`\n${ORDERS.length - shop.unpaid.length} orders cancelled. The stock is ${shop.stock}, ${verdict}.`);
// Exiting also stops the servers that were started above.
process.exit(isRight ? 0 : 1);
