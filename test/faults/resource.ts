import { createServer } from "node:http";
import { freePort } from "../support/ports.js";
import { nowMs, type Fact } from "./history.js";

/** Counters that are read and written in separate requests, and refuse a fence below the highest that they have seen. */
export async function startResource(record: (fact: Fact) => void) {
  const counters = new Map<string, { value: number; fence: bigint }>();
  const server = createServer((request, response) => {
    const { name, claim, fence, value } = Object.fromEntries(new URL(request.url!, "http://localhost").searchParams);
    const counter = counters.get(name!) ?? { value: 0, fence: 0n };
    counters.set(name!, counter);
    if (BigInt(fence!) < counter.fence) {
      record({ kind: "fenced", at: nowMs(), claim: claim!, name: name! });
      return void response.writeHead(409).end();
    }
    counter.fence = BigInt(fence!);
    if (value !== undefined) {
      counter.value = Number(value);
      record({ kind: "wrote", at: nowMs(), claim: claim!, name: name!, value: counter.value });
    }
    response.end(String(counter.value));
  });
  const port = await freePort();
  await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
  return { port, stop: () => void server.close().closeAllConnections() };
}
