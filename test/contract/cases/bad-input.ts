import assert from "node:assert/strict";
import { bareService } from "../../support/bare-session.js";
import type { Cases } from "../rig.js";

export const badInput: Cases = {
  async "a bad command gets a typed refusal that names its cause, and harms no other claim"(scene, rig) {
    const names = [`${scene.name}other`];
    const bare = scene.bare(rig.a).send({ acquire: { claimId: 5, names: [scene.name] } });
    await bare.take("granted", 5);
    let claimId = 5;
    const acquire = (fields) => ({ acquire: { claimId: ++claimId, names, ...fields } });
    const notUtf8 = bareService.Session.requestSerialize({ commands: [acquire({ names: ["bad?name"] })] });
    notUtf8[notUtf8.indexOf("?")] = 0xff;
    const refusals = [
      [notUtf8, "INVALID_NAME", /UTF-8/],
      [acquire({ names: [""] }), "INVALID_NAME", /empty/],
      [acquire({ names: [] }), "INVALID_NAME", /1 to 32 names/],
      [acquire({ names: [...Array(33).keys()].map(String) }), "INVALID_NAME", /not 33/],
      [acquire({ names: ["é".repeat(257)] }), "INVALID_NAME", /512 bytes.*514/],
      [acquire({ names: [..."123456789"].map((digit) => digit.repeat(500)) }), "INVALID_NAME", /4096 bytes/],
      [acquire({ value: "v".repeat(1025) }), "INVALID_ARGUMENT", /value.*1024/],
      [acquire({ value: "v".repeat(2 << 20) }), "MESSAGE_TOO_LARGE", /1048576 bytes/],
      [acquire({ waitMs: -1 }), "INVALID_ARGUMENT", /wait_ms/],
      [acquire({ mode: 9 }), "INVALID_ARGUMENT", /mode 9/],
      [acquire({ mode: "MODE_SHARED", limit: 2 }), "INVALID_ARGUMENT", /semaphore/],
      [acquire({ limit: 2, permits: 3 }), "INVALID_ARGUMENT", /3 permits.*limit of 2/],
      [{ acquire: { claimId: 5, names } }, "DUPLICATE_CLAIM", /id 5/],
      [{ acquire: { claimId: "9007199254740993", names } }, "INVALID_ARGUMENT", /2\^53/],
      [{ release: { claimId: 999 } }, "UNKNOWN_CLAIM", /999/],
      [{ release: { claimId: 5 }, cancel: { claimId: 5 } }, "INVALID_ARGUMENT", /exactly one/],
      [{}, "INVALID_ARGUMENT", /exactly one/],
    ];
    for (const [command, reason, message] of refusals) {
      bare.write(Buffer.isBuffer(command) ? command : { commands: [command] });
      const rejected = await bare.take("rejected");
      assert.equal(rejected.reason, `REASON_${reason}`);
      assert.match(rejected.message, message);
    }
    assert.equal(await (await scene.session(rig.b)).tryAcquire(scene.name), null);
    bare.send(acquire({ names: [""] }), acquire({}));
    await bare.take("granted", claimId);
  },

  async "a ttl out of range is refused with the range"(scene, rig) {
    for (const ttlMs of [499, 300_001]) {
      await assert.rejects(scene.session(rig.a, { ttlMs }), { reason: "INVALID_ARGUMENT", message: /500 to 300000/ });
    }
  },

  async "the client refuses what the wire would change or choke on, and keeps its other locks"(scene, rig) {
    const session = await scene.session(rig.a);
    const held = await session.acquire(scene.name);
    for (const name of ["", "\uD800", "n".repeat(513), "n".repeat(20 << 20), [], undefined]) {
      await assert.rejects(session.acquire(name), { reason: "INVALID_NAME" });
    }
    const options = [
      { waitMs: -1 },
      { waitMs: NaN },
      { maxHoldMs: 2 ** 32 },
      { limit: 0 },
      { limit: 1.5 },
      { permits: 2 },
    ];
    for (const bad of [...options, { shared: true, limit: 2 }, { value: "v".repeat(20 << 20) }]) {
      await assert.rejects(session.acquire(scene.name, bad), { reason: "INVALID_ARGUMENT" });
    }
    held.check();
    assert.equal(await session.check(scene.name, held.fence), true);
  },

  async "a burst of claims that is larger than one message may be is split, not refused"(scene, rig) {
    const session = await scene.session(rig.a);
    const value = "v".repeat(1000);
    const locks = await Promise.all(
      Array.from({ length: 1200 }, (_, i) => session.acquire(`${scene.name}/${i % 3}`, { shared: true, value })),
    );
    assert.equal(new Set(locks.map(({ fence }) => fence)).size, 1200);
  },
};
