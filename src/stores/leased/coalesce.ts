import type { Clock } from "../../../clients/typescript/src/protocol/clock.js";

/** The most names or entries that one call to a driver asks about, so that no call holds up the server. */
export const CHUNK = 500;

interface Request<Input, Output> {
  readonly input: Input;
  readonly resolve: (output: Output) => void;
  readonly reject: (error: unknown) => void;
}

/** Turns a look-up of many into a look-up of one. All that are asked for in one event-loop turn go out together. */
export function coalesce<Input, Output>(
  clock: Clock,
  lookUp: (inputs: Input[]) => Promise<Output[]>,
): (input: Input) => Promise<Output> {
  const queued: Request<Input, Output>[] = [];

  async function send(requests: Request<Input, Output>[]): Promise<void> {
    try {
      const outputs = await lookUp(requests.map(({ input }) => input));
      outputs.forEach((output, index) => requests[index]!.resolve(output));
    } catch (error) {
      for (const { reject } of requests) reject(error);
    }
  }

  function flush(): void {
    while (queued.length > 0) void send(queued.splice(0, CHUNK));
  }

  return (input) =>
    new Promise((resolve, reject) => {
      if (queued.push({ input, resolve, reject }) === 1) clock.soon(flush);
    });
}
