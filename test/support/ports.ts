import { randomInt } from "node:crypto";
import { connect, createServer } from "node:net";
import { eventually } from "./waiting.js";

/** A free loopback port below the ephemeral range, so that no outgoing connection takes it while a server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    const server = createServer();
    const free = await new Promise((resolve) => {
      server.once("error", () => resolve(false)).listen(port, "127.0.0.1", () => server.close(() => resolve(true)));
    });
    if (free) return port;
  }
}

export async function listening(port: number, timeoutMs = 60_000): Promise<void> {
  const accepts = () =>
    new Promise<boolean>((resolve) => {
      const socket = connect(port, "127.0.0.1", () => {
        socket.destroy();
        resolve(true);
      }).on("error", () => resolve(false));
    });
  await eventually(accepts, `port ${port} to open`, timeoutMs);
}
