// Deliberate bugs, patched into the product from outside, to show that the checkers can fail.
/* eslint-disable @typescript-eslint/no-explicit-any -- the patches reach private members */
import { Link } from "../../clients/typescript/src/lease/link.js";
import { Stream } from "../../clients/typescript/src/lease/stream.js";
import { Claim } from "../../src/core/claim.js";
import { Context } from "../../src/core/context.js";
import { Holders } from "../../src/core/grant-rule.js";
import { Lookout } from "../../src/core/lookout.js";
import { MinHold } from "../../src/core/min-hold.js";
import { Queue } from "../../src/core/queue.js";
import { Resumption } from "../../src/core/resume.js";
import { Session } from "../../src/core/session.js";
import { Batcher } from "../../src/stores/batcher.js";
import { Gateway } from "../../src/stores/gateway.js";

/** `around` stands in for the method, and is given the object and the real method. */
type Patch = [type: { prototype: any }, method: string, around: (self: any, real: any, ...args: any[]) => unknown];

export interface Bug {
  /** The promises that it breaks. */
  readonly breaks: RegExp;
  readonly patches: readonly Patch[];
}

const TWO_HOLDERS = /exclusion|the holder knows first/;

export const BUGS: Record<string, Bug> = {
  "vouching from reads": {
    breaks: TWO_HOLDERS,
    patches: [
      [
        Gateway,
        "listPins",
        ({ store, options }, real, done) => {
          const untilMs = options.clock.now() + options.anchorTimeoutMs;
          real((pins: unknown) => done(pins, (store.readVouchesUntilMs = untilMs)));
        },
      ],
      [
        Batcher,
        "vouchedUntil",
        (self, real) => (self.isEnded ? real() : Math.max(real(), self.store.readVouchesUntilMs ?? 0)),
      ],
    ],
  },
  "a deadline counted from the reply": {
    breaks: TWO_HOLDERS,
    patches: [
      [
        Stream,
        "extend",
        (self, real, response) =>
          real(
            response,
            self.sent.forEach((sent) => (sent.atMs = self.clock.now())),
          ),
      ],
    ],
  },
  "a late reply that revives a lease": {
    breaks: /the holder knows first/,
    patches: [[Stream, "receive", (self, real, response) => real(response, self.timer && self.extend(response))]],
  },
  "no cap on the deadline during a move": {
    breaks: TWO_HOLDERS,
    patches: [
      [
        Link,
        "switchTo",
        (self, real, ...args) => {
          real(...args);
          self.cap?.timer.cancel();
          self.cap = undefined;
        },
      ],
    ],
  },
  "a grant on a watch event": {
    breaks: TWO_HOLDERS,
    patches: [
      [
        Lookout,
        "look",
        (self, real) => {
          const { store, view } = self;
          const believe = (condition: any, hint: () => void) => () => {
            view.line.removeStranger(condition.entries[0]);
            view.review();
            hint();
          };
          self.store = { watch: (condition: any, hint: any) => store.watch(condition, believe(condition, hint)) };
          real();
          self.store = store;
        },
      ],
    ],
  },
  "a handoff on expiry, without waiting for the delete": {
    breaks: TWO_HOLDERS,
    patches: [[Queue, "leave", (_, real, spot) => real(spot, true)]],
  },
  "released sent before the delete commits": {
    breaks: /an acknowledged release is free/,
    patches: [
      [Queue, "remove", (_, real, entry, berth, isHandoff, done) => done(real(entry, berth, isHandoff, () => {}))],
    ],
  },
  "a lost holder freed at once": {
    breaks: TWO_HOLDERS,
    patches: [[Claim, "lose", (self, real, ...args) => self.end("drop", real(...args))]],
  },
  "permits counted as one each": {
    breaks: /exclusion/,
    patches: ["admit", "remove"].map((method) => [
      Holders,
      method,
      (_, real, mode) => real({ ...mode, permits: Math.min(1, mode.permits) }),
    ]),
  },
  "a fence taken from the place": {
    breaks: /fences rise/,
    patches: [
      [
        Claim,
        "placed",
        (_, real, id, __, placements, heldMs) => real(id, BigInt(placements[0].place + 1), placements, heldMs),
      ],
    ],
  },
  "a resumed waiter sent to the back": {
    breaks: /first come, first served/,
    patches: [
      [
        Resumption,
        "move",
        (self, real, mover, trace) => {
          if (mover.listed.state !== "queued") return real(mover, trace);
          self.discard(trace.entries, () => self.settled(mover.claim.append()));
        },
      ],
    ],
  },
  "a resume that gives its claims up": {
    breaks: /a session with somewhere to go loses nothing/,
    patches: [[Resumption, "move", (self, _, { claim }) => self.giveUp(claim, "MOVED", "")]],
  },
  "a dropped stream that keeps its locks": {
    breaks: /a dropped or silent session is released/,
    patches: [[Session, "drop", (self, real) => real((self.isResumable = true))]],
  },
  "a pin reaped at once": {
    breaks: /min_hold/,
    patches: [
      [MinHold, "granted", ({ claim, pins }) => pins.forEach((pin: any) => claim.context.pins.removeAfter(pin, 0))],
    ],
  },
  "a waiter that watches nothing": {
    breaks: /progress/,
    patches: [
      [Gateway, "watch", (_, real, condition, hint) => real(condition, condition.until === "gone" ? () => {} : hint)],
    ],
  },
  "a queue kept after its last claim": {
    breaks: /nothing is left behind/,
    patches: [[Context, "part", (_, __, queue) => queue.users--]],
  },
};

/** Returns a function that takes the bug out again. */
export function plant({ patches }: Bug): () => void {
  const undo = patches.map(([{ prototype }, method, around]) => {
    const real = prototype[method];
    if (!real) throw new Error(`the product no longer has a method ${method}`);
    prototype[method] = function (...args: unknown[]) {
      return around(this, real.bind(this), ...args);
    };
    return () => (prototype[method] = real);
  });
  return () => undo.forEach((each) => each());
}
