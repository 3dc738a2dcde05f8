import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { eventually } from "./waiting.js";

/**
 * A free loopback port below the ephemeral range, so that no outgoing connection takes it while a server restarts.
 * The UDP port of the same number stays bound while this process lives, which keeps other test processes off it.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    const [reservation, probe] = [createSocket("udp4").unref(), createServer()];
    try {
      await once(reservation.bind(port, "127.0.0.1"), "listening");
      await once(probe.listen(port, "127.0.0.1"), "listening");
      await once(probe.close(), "close");
      return port;
    } catch (error) {
      reservation.close();
      if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    }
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
