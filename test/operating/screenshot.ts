// Draws docs/dashboard.png from a real coordinator with made-up work.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../support/scratch.js";
import { launchChromium } from "./browser.js";
import { startRig } from "./rig.js";

const rig = await startRig();
const as = (owner: string) => rig.connect({ owner });
const [scheduler, billing, reports] = await Promise.all(
  ["scheduler@app-1:812", "billing@app-2:4471", "reports@batch-1:2209"].map(as),
);
const workers = await Promise.all([1, 2, 3, 4].map((n) => as(`worker@pool-${n}:${3100 + 37 * n}`)));

await scheduler.acquire("leader/scheduler", { value: "app-1:9000" });
await sleep(6000);
await billing.acquire("billing/invoice-run");
for (const worker of workers.slice(0, 3)) worker.acquire("billing/invoice-run").catch(() => {});
await reports.acquire("reports/nightly", { maxHoldMs: 1000 });
await sleep(3000);
for (const worker of workers) await worker.acquire("catalog/index", { shared: true });
reports.acquire("catalog/index").catch(() => {});
for (const worker of workers.slice(0, 2)) await worker.acquire("gpu/pool", { limit: 2 });
for (let i = 0; i < 14; i++) await reports.tryAcquire("gpu/pool", { limit: 2 });
await billing.acquire("migrations/ledger");
await scheduler.revoke("migrations/ledger");
await sleep(2000);
for (const [i, order] of [10412, 10417, 10423, 10428].entries()) await workers[i].acquire(`orders/${order}`);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1360, height: 700 }, colorScheme: "light" });
await page.goto(`${rig.url}/#lock=billing/invoice-run`);
await page.getByText("waiter 3").waitFor();
// This machine's name is of no interest to readers.
await page.route("**/api/**", async (route) => {
  const body = await (await route.fetch()).text();
  await route.fulfill({ body: body.replace(/"coordinator":"[^"]*"/g, '"coordinator":"tenure-0:7420"') });
});
await page.locator("#entries").getByText("tenure-0:7420").first().waitFor();
await page.screenshot({ path: join(ROOT, "docs/dashboard.png"), fullPage: true });
await browser.close();
await rig.stop();
