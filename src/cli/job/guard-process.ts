// The process that ends a job when its wrapper can't. It reads orders and writes reports, as lines of JSON.
import { createInterface } from "node:readline";
import { Warden, type Order } from "./warden.js";

// Whoever kills "node" or "tenure" by name means the wrapper, and must not take this with it.
process.title = "lease-guard";
// A service manager signals every process of a unit. This one leaves when the job has.
for (const name of process.argv.slice(2)) process.on(name, () => {});
process.stdout.on("error", () => {});

let warden: Warden | undefined;
createInterface({ input: process.stdin })
  .on("line", (line) => {
    const order = JSON.parse(line) as Order;
    if (warden) warden.obey(order);
    else warden = new Warden(order, (report) => process.stdout.write(`${JSON.stringify(report)}\n`));
  })
  // A wrapper that dies with reports unread resets the socket, where otherwise it would end it.
  .on("error", () => warden?.abandon())
  .on("close", () => warden?.abandon());
