import { setTimeout as sleep } from "node:timers/promises";
import type { ServiceError } from "@grpc/grpc-js";
import type { tenure } from "../gen/locks.js";
import { backoffMs, FINAL } from "../lease/search.js";
import type { LockState } from "../protocol/messages.js";
import { locksService } from "../protocol/service.js";
import { decodeEntry, nameIn, WIRE_WATCH_STATES } from "../protocol/wire.js";
import { statusError, type Channels } from "./channel.js";

/** Three keep-alives. */
const SILENCE_MS = 15_000;

/** The states of a name, from one coordinator after another, until `signal` aborts or a refusal is final. */
export async function* watchStates(
  channels: Channels,
  addresses: readonly string[],
  name: string,
  signal: AbortSignal,
): AsyncGenerator<LockState, void> {
  const { path, requestSerialize, responseDeserialize } = locksService.Watch;
  let last: LockState["state"] | undefined;
  for (let turn = 0, failures = 0; !signal.aborted; turn++) {
    const address = addresses[turn % addresses.length] as string;
    const client = channels.open(address);
    const call = client.makeServerStreamRequest(
      path,
      requestSerialize,
      responseDeserialize,
      { name },
      channels.metadata(),
    );
    const cancel = (): void => call.cancel();
    const silence = setTimeout(cancel, SILENCE_MS);
    signal.addEventListener("abort", cancel);
    call.on("error", () => {});
    try {
      for await (const response of call as AsyncIterable<tenure.v1.WatchResponse>) {
        silence.refresh();
        failures = 0;
        const state = nameIn(WIRE_WATCH_STATES, response.state) ?? "unknown";
        if (response.keepAlive || (state === "unknown" && last === state)) continue;
        last = state;
        yield { state, holders: response.holders.map(decodeEntry) };
      }
    } catch (cause) {
      const error = statusError(address, cause as ServiceError, "UNREACHABLE");
      if (FINAL.includes(error.reason)) throw error;
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", cancel);
      cancel();
      client.close();
    }
    if (signal.aborted) return;
    // At the start, a dead first address says nothing about the lock.
    if (last !== "unknown" && (last || turn + 1 >= addresses.length)) yield { state: (last = "unknown"), holders: [] };
    await sleep(backoffMs(failures++, Math.random));
  }
}
