import { createInterface } from "node:readline";
import type { Request } from "../../protocol.js";
import { LIBRARIES } from "./libraries.js";
import { runWorkload, type Connection } from "./workload.js";

const connections: Connection[] = [];

for await (const line of createInterface(process.stdin)) {
  const request: Request = JSON.parse(line);
  const { library, targets } = request;
  while (connections.length < request.connections) {
    connections.push(await LIBRARIES[library](targets[connections.length % targets.length], request));
  }
  console.log(JSON.stringify(await runWorkload(request, connections)));
}
process.exit();
