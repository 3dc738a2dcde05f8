import { ServerInterceptingCall, type Metadata, type ServerInterceptor, type StatusObject } from "@grpc/grpc-js";
import { locksService } from "../../../clients/typescript/src/protocol/service.js";
import type { Refusal } from "../../core/limits.js";
import type { Observer } from "../../core/ports.js";
import { UNAUTHENTICATED, type Caller, type Keyring } from "../access/keyring.js";
import type { ServerLimits } from "../limits.js";
import { toStatus } from "./status.js";

/** Only reflection takes more than one, and it buffers its answers without limit. */
const MAX_MESSAGES = 100;
const TOO_MANY_MESSAGES: Refusal = { reason: "OVERLOADED", message: `a call takes at most ${MAX_MESSAGES} requests` };

/** What every call passes before its first message is read: the API key, and the limits on calls that send nothing. */
export class Gate {
  private silent = 0;

  constructor(
    private readonly keyring: Keyring,
    private readonly limits: ServerLimits,
    private readonly observer: Observer,
  ) {}

  identify(metadata: Metadata): Caller | undefined {
    return this.keyring.identify(metadata.get("authorization")[0]);
  }

  /** Counts a refusal, and returns its status. */
  refusal(refusal: Refusal): StatusObject {
    if (refusal.reason !== "CANCELLED") this.observer.rejected?.(refusal.reason);
    return toStatus(refusal);
  }

  /** Calls `refuse` now or later, unless the returned function, which is safe to repeat, is called in time. */
  awaitRequest(isAllowed: boolean, refuse: (refusal: Refusal) => void): () => void {
    const { connections, openTimeoutMs } = this.limits;
    let timer: NodeJS.Timeout | undefined;
    const settle = (refusal?: Refusal): void => {
      if (timer) this.silent--;
      clearTimeout(timer);
      timer = undefined;
      if (!refusal) return;
      this.observer.rejected?.(refusal.reason);
      refuse(refusal);
    };
    if (!isAllowed) settle(UNAUTHENTICATED);
    else if (this.silent >= connections) {
      settle({ reason: "OVERLOADED", message: `${connections} calls are open and have yet to send a request` });
    } else {
      this.silent++;
      const message = `no request came on the call within ${openTimeoutMs} ms`;
      timer = setTimeout(settle, openTimeoutMs, { reason: "LEASE_EXPIRED", message });
    }
    return () => settle();
  }

  /** For all methods but Session, which refuses with an event and so asks the gate itself. */
  readonly interceptor: ServerInterceptor = ({ path }, call) => {
    if (path === locksService.Session.path) return call as ServerInterceptingCall;
    const refuse = (refusal: Refusal): void => call.sendStatus(toStatus(refusal));
    let arrived = (): void => {};
    let messages = 0;
    return new ServerInterceptingCall(call, {
      start: (next) =>
        next({
          onReceiveMetadata: (metadata, pass) => {
            // Load balancers carry no key, and health tells them no more than a refused connection would.
            const isAllowed = path.startsWith("/grpc.health.v1.Health/") || this.identify(metadata) !== undefined;
            arrived = this.awaitRequest(isAllowed, refuse);
            if (isAllowed) pass(metadata);
          },
          onReceiveMessage: (message, pass) => (++messages > MAX_MESSAGES ? refuse(TOO_MANY_MESSAGES) : pass(message)),
          onReceiveHalfClose: (pass) => {
            arrived();
            pass();
          },
          onCancel: () => arrived(),
        }),
    });
  };
}
