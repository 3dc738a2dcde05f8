import assert from "node:assert/strict";
import type { Cases, Rig } from "../rig.js";

/** A failed handshake is retried, like any other failure to reach a coordinator, until this runs out. */
const BRIEFLY = { connectTimeoutMs: 1000 };
const UNREACHABLE = { reason: "UNREACHABLE" };

const trusting = ({ world }: Rig, tls = {}) => ({ tls: { ca: world.certificates.ca.certFile, ...tls } });
const identity = ({ client }) => ({ cert: client.certFile, key: client.keyFile });

export const security: Cases = {
  async "TLS and an API key carry claims, watches and resumes"(rig) {
    const proxy = await rig.proxy(rig.world.keyed);
    // As read from a file.
    const apiKey = `${rig.world.keys.secrets.team}\n`;
    let seen = "";
    proxy.filter = (chunk) => ((seen += chunk.toString("latin1")), chunk);
    const session = await rig.connect({ ...trusting(rig), apiKey, resumable: true }, proxy.address);
    const claim = await session.hold(rig.name);
    await session.send("watch", { name: rig.name }).shows({ state: "held", owners: ["client"] });
    proxy.reset();
    await session.hold(`${rig.name}-other`);
    await rig.stillHolds(claim);
    assert.ok(seen.length > 0 && !seen.includes(rig.name), "the name went by in clear text");
  },

  async "a coordinator is refused unless the given authority vouches for its name"(rig) {
    const { keyed, keys, strangers } = rig.world;
    const connect = (options) => rig.connect({ apiKey: keys.secrets.team, ...options }, keyed.address);
    await connect(trusting(rig, { serverName: "localhost" }));
    const wrong = [{}, { tls: {} }, { tls: { ca: strangers.ca.certFile } }, trusting(rig, { serverName: "x.invalid" })];
    await Promise.all(wrong.map((options) => assert.rejects(connect({ ...BRIEFLY, ...options }), UNREACHABLE)));
  },

  async "mutual TLS admits only a client with a certificate from the coordinator's authority"(rig) {
    const { mutual, certificates, strangers } = rig.world;
    const session = await rig.connect(trusting(rig, identity(certificates)), mutual.address);
    await rig.stillHolds(await session.hold(rig.name));
    const refused = (tls) => rig.connect({ ...BRIEFLY, ...trusting(rig, tls) }, mutual.address);
    await Promise.all([{}, identity(strangers)].map((tls) => assert.rejects(refused(tls), UNREACHABLE)));
  },

  async "no key and a wrong key are refused, and the error doesn't quote it"(rig) {
    for (const apiKey of [undefined, "not-the-secret"]) {
      await assert.rejects(rig.connect({ ...trusting(rig), apiKey }, rig.world.keyed.address), (error) => {
        assert.equal(error.reason, "UNAUTHENTICATED");
        return !error.message.split(" failed with ")[1].includes("not-the-secret");
      });
    }
  },

  async "a key for another prefix can't lock, watch or observe, and its session lives on"(rig) {
    const session = await rig.connect(
      { ...trusting(rig), apiKey: rig.world.keys.secrets.other },
      rig.world.keyed.address,
    );
    const own = await session.hold(`other/${rig.name}`);
    await session.acquire(rig.name).fails("PERMISSION_DENIED");
    for (const op of ["watch", "observe"]) {
      const watch = session.send(op, { name: rig.name });
      await watch.fails("PERMISSION_DENIED");
      assert.deepEqual(watch.events, []);
    }
    await own.isHeld();
  },

  async "a resume is refused where the key is unknown, or is for another prefix"(rig) {
    const { keyed, strict, keys } = rig.world;
    async function moveWith(apiKey: string, name: string) {
      const [from, to] = [await rig.proxy(keyed), await rig.proxy(strict)];
      to.refuse();
      const options = { ...trusting(rig), apiKey, resumable: true, ttlMs: 8000 };
      const claim = await (await rig.connect(options, `${from.address},${to.address}`)).hold(name);
      to.heal();
      from.refuse();
      return claim;
    }
    const [narrowed, unknown] = [
      await moveWith(keys.secrets.team, rig.name),
      await moveWith(keys.secrets.other, `other/${rig.name}`),
    ];
    await narrowed.endsWith("PERMISSION_DENIED");
    await unknown.endsWith("LEASE_EXPIRED");
  },
};
