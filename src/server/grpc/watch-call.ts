import type { ServerWritableStream } from "@grpc/grpc-js";
import type { tenure } from "../../../clients/typescript/src/gen/locks.js";
import type { LockState } from "../../../clients/typescript/src/protocol/messages.js";
import { encodeEntry, WIRE_WATCH_STATES } from "../../../clients/typescript/src/protocol/wire.js";
import type { Caller } from "../access/keyring.js";
import type { Watchers } from "../queries/watchers.js";
import { toStatus } from "./status.js";

const KEEP_ALIVE_MS = 4000;

/** Joins one `Locks.Watch` stream to the watchers. A slow reader gets the latest state, never a backlog. */
export function serveWatch(
  watchers: Watchers,
  caller: Caller,
  name: string,
  call: ServerWritableStream<unknown, tenure.v1.IWatchResponse>,
): void {
  let latest: LockState | undefined;
  let sent: LockState | undefined;
  let isWriting = false;

  const send = (): void => {
    if (!latest || isWriting || call.writableEnded) return;
    const refusal = caller.check("read", name);
    if (refusal) return void call.emit("error", toStatus(refusal));
    const keepAlive = latest === sent;
    sent = latest;
    isWriting = true;
    call.write({ state: WIRE_WATCH_STATES[latest.state], holders: latest.holders.map(encodeEntry), keepAlive }, () => {
      isWriting = false;
      if (latest !== sent) send();
    });
  };
  const keepAlives = setInterval(send, KEEP_ALIVE_MS);
  const remove = watchers.add(name, (state) => {
    latest = state;
    send();
  });
  const stop = (): void => {
    clearInterval(keepAlives);
    remove();
  };
  call.on("cancelled", stop).on("close", stop);
}
