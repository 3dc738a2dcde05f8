import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { bareService } from "../support/bare-session.js";
import { eventually } from "../support/waiting.js";
import { startRig } from "./rig.js";

const SETTINGS = {
  seed: Number(process.env.SEED ?? 20270102),
  numRuns: Number(process.env.RUNS ?? 60),
  endOnFailure: true,
};
const SESSIONS = 3;
const ENDINGS = ["released", "busy", "lost", "rejected"];

const mostly = (usual, odd) => fc.oneof({ weight: 9, arbitrary: usual }, { weight: 1, arbitrary: odd });
const number = (...usual: number[]) => mostly(fc.constantFrom(0, 0, ...usual), fc.constantFrom(2 ** 31, 2 ** 32 - 1));
const name = mostly(
  fc.constantFrom("a", "b", "a/b"),
  fc.oneof(fc.string({ unit: "binary" }), fc.constant("x".repeat(513))),
);
const mode = mostly(
  fc.constantFrom({}, {}, { mode: 2 }, { limit: 2 }, { limit: 2, permits: 2 }, { limit: 3 }),
  fc.record({ mode: fc.nat(5), limit: number(1), permits: number(4) }),
);
const acquire = fc
  .tuple(
    mode,
    fc.record({
      names: mostly(fc.array(name, { minLength: 1, maxLength: 2 }), fc.array(name, { maxLength: 34, size: "max" })),
      waitMs: fc.option(number(5), { nil: undefined, freq: 2 }),
      maxHoldMs: number(0, 0, 3),
      value: mostly(fc.constant(""), fc.constant("v".repeat(20_000))),
      brief: fc.boolean(),
    }),
  )
  .map(([kind, rest]) => ({ ...kind, ...rest }));
/** `back` counts down from the session's next id, so 0 is unused and 1 the latest. */
const command = fc.oneof(
  { weight: 5, arbitrary: fc.record({ acquire, back: mostly(fc.constant(0), fc.nat(3)) }) },
  { weight: 4, arbitrary: fc.record({ end: fc.constantFrom("release", "cancel"), back: fc.nat(4) }) },
  { weight: 1, arbitrary: fc.constant({}) },
);
const step = fc.record({
  session: fc.nat(SESSIONS - 1),
  commands: fc.array(command, { maxLength: 4 }),
  waits: fc.boolean(),
});

/** A session that checks each grant against all that the others believe they hold. */
class Player {
  readonly asked = new Map();
  readonly holding = new Map();
  readonly ended = new Set();
  private readonly seen = new Set();
  nextId = 1;
  sent = 0;

  constructor(
    readonly stream,
    everyone: Player[],
    faults: string[],
  ) {
    stream.call.on("data", ({ events }) => {
      for (const { kind, [kind]: event } of events) {
        const id = Number(event.claimId);
        if (kind === "closed") faults.push(`the session was closed: ${event.message}`);
        if (ENDINGS.includes(kind) && !/DUPLICATE|UNKNOWN/.test(event.reason ?? "")) {
          this.ended.add(id);
          // A lost holder is protected until it releases.
          if (kind !== "lost") this.holding.delete(id);
        }
        if (kind !== "granted") continue;
        if (this.seen.has(id) || this.ended.has(id)) faults.push(`claim ${id} was granted twice, or after its end`);
        this.seen.add(id);
        if (this.asked.get(id).isEnding) continue;
        this.holding.set(id, this.asked.get(id));
        faults.push(...conflicts(everyone.flatMap((player) => [...player.holding.values()])));
      }
    });
  }

  play(commands) {
    this.sent++;
    this.stream.send(...commands.map((each) => this.encode(each)));
  }

  private encode({ acquire, end, back }) {
    const claimId = Math.max(1, this.nextId - back);
    if (acquire && claimId === this.nextId) this.asked.set(this.nextId++, { ...acquire });
    if (acquire) return { acquire: { ...acquire, claimId } };
    if (this.asked.has(claimId) && end) this.asked.get(claimId).isEnding = true;
    this.holding.delete(claimId);
    return end ? { [end]: { claimId } } : {};
  }

  heard() {
    this.play([]);
    return eventually(
      () => this.stream.responses.at(-1)?.received === String(this.sent),
      "every request to be counted",
    );
  }
}

function conflicts(held): string[] {
  return [...new Set(held.flatMap(({ names }) => names))].flatMap((each) => {
    const holders = held.filter(({ names }) => names.includes(each));
    const [{ limit }] = holders;
    const permits = holders.reduce((sum, holder) => sum + (holder.permits || 1), 0);
    const fits = limit
      ? holders.every((holder) => holder.limit === limit) && permits <= limit
      : holders.every(({ mode }) => mode === 2);
    return holders.length === 1 || fits ? [] : [`held together: ${JSON.stringify(holders)}`];
  });
}

test("arbitrary input", async (t) => {
  const rig = await startRig({ nodeArgs: ["--max-old-space-size=128"] });
  t.after(() => rig.stop());
  const bystander = await (await rig.connect()).acquire("bystander");
  const othersLeave = () => eventually(async () => (await rig.metric("tenure_names")) === 1, "the queues to empty");

  await t.test("no sequence of commands ends a session, grants in conflict, or leaves a claim behind", () =>
    fc.assert(
      fc.property(fc.array(step, { maxLength: 25, size: "max" }), async (steps) => {
        const [players, faults]: [Player[], string[]] = [[], []];
        for (let i = 0; i < SESSIONS; i++) players.push(new Player(rig.bare(), players, faults));
        for (const { session, commands, waits } of steps) {
          players[session].play(commands);
          if (waits) await rig.call("Check", { name: "a", fence: 1 });
        }
        for (const player of players)
          player.play([...player.asked.keys()].map((id) => ({ end: "release", back: player.nextId - id })));
        await Promise.all(players.map((player) => player.heard()));
        await eventually(
          () => players.every(({ asked, ended }) => [...asked.keys()].every((id) => ended.has(id))),
          "every claim to end",
        );
        await othersLeave();
        for (const { stream } of players) stream.close();
        assert.deepEqual(faults, []);
      }),
      SETTINGS,
    ),
  );

  await t.test("no damaged request harms the coordinator or another session", async () => {
    const claims = [{ acquire: { claimId: 1, names: ["a"] }, state: 3, fence: 1 }];
    const commands = [
      { acquire: { claimId: 2, names: ["bystander", "b"], limit: 2, waitMs: 1 } },
      { release: { claimId: 1 } },
    ];
    const damaged = (padding: string) => {
      const request = { open: { owner: "o" }, resume: { token: "dG9rZW4=", epoch: 1, claims }, commands };
      const padded = bareService.Session.requestSerialize({ commands: [{ acquire: { value: padding } }] });
      const sound = bareService.Session.requestSerialize(request);
      return fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { maxLength: 3 }).map((changes) => {
        const bytes = Buffer.concat([sound, padded]);
        for (const [at, byte] of changes) bytes[at] = byte;
        return bytes;
      });
    };
    const property = fc.property(fc.oneof(damaged(""), damaged("x".repeat(20_000))), async (bytes) => {
      const session = rig.bare().write(bytes);
      session.call.end();
      await session.status;
      session.close();
      assert.match(session.events[0].kind, /opened|closed/);
    });
    await fc.assert(property, { ...SETTINGS, numRuns: 3 * SETTINGS.numRuns });
    assert.equal(
      (await rig.call("Check", { name: "bystander", fence: String(bystander.fence) })).response.current,
      true,
    );
    bystander.check();
  });
});
