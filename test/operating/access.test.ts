import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { status } from "@grpc/grpc-js";
import { ALL_RIGHTS, makeKeys } from "../support/tls.js";
import { eventually } from "../support/waiting.js";
import { startRig, type Rig } from "./rig.js";

const team = (prefix: string) => ({ read: [prefix], lock: [prefix], revoke: [prefix] });
const RIGHTS = {
  root: ALL_RIGHTS,
  red: team("red/"),
  blue: team("blue/"),
  reader: { read: ["red/"] },
  locker: { lock: ["red/"] },
  revoker: { revoke: ["red/"] },
  scattered: { read: ["p/c", "p/a", "p/a1", "p/empty"] },
  scraper: {},
};
const keys = makeKeys({ ...RIGHTS, leaver: team("red/") });
const { secrets } = keys;
/** What a caller that asks about red/door must not learn. */
const HIDDEN = /classified/;
const STRANGERS = [
  ["no key", undefined, "UNAUTHENTICATED", 401],
  ["a wrong key", "wrong", "UNAUTHENTICATED", 401],
  ["a key for another prefix", secrets.blue, "PERMISSION_DENIED", 403],
];

let rig: Rig, red, door;

before(async () => {
  rig = await startRig({ args: [...keys.args, "--log-level", "debug"] });
  red = await rig.connect({ apiKey: secrets.red, owner: "classified owner" });
  door = await red.acquire("red/door", { value: "classified value" });
  await red.acquire("red/classified");
  await red.tryAcquire("red/classified");
  const lost = await red.acquire("red/classified-loss", { maxHoldMs: 1 });
  await eventually(() => lost.signal.aborted, "a loss");
});
after(() => rig.stop());

const CALLS = {
  List: ["reader", { prefix: "red/" }],
  Inspect: ["reader", { name: "red/door" }],
  Check: ["reader", { name: "red/door", fence: 1 }],
  Watch: ["reader", { name: "red/door" }],
  Revoke: ["revoker", { name: "red/door", force: true }],
};

for (const [who, key, reason, httpStatus] of STRANGERS) {
  for (const [method, [, request]] of Object.entries(CALLS)) {
    test(`${method} refuses ${who}`, async () => {
      const answer = await rig.call(method, request, key);
      assert.deepEqual([answer.reason, answer.code, answer.responses], [reason, status[reason], []]);
      assert.doesNotMatch(answer.details, HIDDEN);
      assert.equal(await red.check("red/door", door.fence), true);
    });
  }

  test(`Session refuses ${who}, also for one name of several`, async () => {
    const session = rig.bare(key).send({ acquire: { claimId: 1, names: ["blue/own", "red/door"], waitMs: 0 } });
    assert.equal((await session.take(key === secrets.blue ? "rejected" : "closed")).reason, `REASON_${reason}`);
    assert.doesNotMatch(JSON.stringify(session.responses), HIDDEN);
  });

  test(`a resume refuses ${who}, even with the session's token`, async () => {
    const acquire = { claimId: 1, names: [`red/moved by ${who}`] };
    const owner = rig.bare(secrets.red).write({ open: { resumable: true }, commands: [{ acquire }] });
    const [{ token }, { fence }] = [await owner.take("opened"), await owner.take("granted")];
    const resume = (epoch: number) => ({
      resume: { token, epoch, claims: [{ acquire, state: "CLAIM_STATE_HELD", fence }] },
    });
    const thief = rig.bare(key).write(resume(1));
    assert.equal((await thief.take(key === secrets.blue ? "lost" : "closed")).reason, `REASON_${reason}`);
    const heir = rig.bare(secrets.locker).write(resume(2));
    await heir.take("resumed");
    assert.equal(await red.check(acquire.names[0], BigInt(fence)), true);
  });

  for (const path of ["/api/locks?prefix=red/", "/api/lock?name=red/door"]) {
    test(`${path} refuses ${who}`, async () => {
      const refused = await rig.get(path, { apiKey: key });
      assert.equal(refused.status, httpStatus);
      assert.doesNotMatch(refused.body, HIDDEN);
      assert.match((await rig.get(path, { apiKey: secrets.reader })).body, HIDDEN);
    });
  }

  test(`no other page shows a name to ${who}`, async () => {
    const guarded = key === secrets.blue ? 200 : 401;
    const pages = {
      "/api/overview": guarded,
      "/api/locks": guarded,
      "/metrics": guarded,
      "/": 200,
      "/livez": 200,
      "/readyz": 200,
    };
    for (const [path, expected] of Object.entries(pages)) {
      const page = await rig.get(path, { apiKey: key });
      assert.equal(page.status, expected, path);
      assert.doesNotMatch(page.body, /classified|red\//, path);
    }
  });
}

test("the overview shows a key its own names in every list, and a key with no rights gets only metrics", async () => {
  const { longest, contended, losses } = JSON.parse((await rig.get("/api/overview", { apiKey: secrets.reader })).body);
  for (const list of [longest, contended, losses]) assert.match(JSON.stringify(list), /red\/classified/);
  assert.equal((await rig.get("/api/overview", { apiKey: secrets.scraper })).status, 403);
  assert.equal((await rig.get("/metrics", { apiKey: secrets.scraper })).status, 200);
});

test("no right implies another", async () => {
  for (const name of ["reader", "locker", "revoker"]) {
    for (const [method, [entitled, request]] of Object.entries(CALLS)) {
      const { ended, responses } = rig.open(method, { ...request, name: "red/idle" }, secrets[name]);
      if (name === entitled) await eventually(() => responses.length > 0, `${method} to answer`);
      else assert.equal((await ended).reason, "PERMISSION_DENIED", `${method} by ${name}`);
    }
    await rig
      .bare(secrets[name])
      .send({ acquire: { names: ["red/try"] } })
      .take(name === "locker" ? "granted" : "rejected");
  }
});

test("a wide list pages through just the readable names, and its tokens hold no other", async () => {
  const root = await rig.connect({ apiKey: secrets.root });
  for (const name of ["p/0", "p/a1", "p/a2", "p/a3", "p/b-classified", "p/c1", "p/c2", "p/d-classified"])
    await root.acquire(name);
  const list = (pageSize: number, pageToken: string) => rig.call("List", { pageSize, pageToken }, secrets.scattered);
  for (const pageSize of [1, 2, 3, 100]) {
    const names = [];
    let pageToken = "";
    do {
      const { response } = await list(pageSize, pageToken);
      names.push(...response.locks.map(({ name }) => name));
      pageToken = response.nextPageToken;
      assert.match(Buffer.from(pageToken, "base64url").toString(), /^(p\/[ac]\d)?$/);
    } while (pageToken);
    assert.deepEqual(names, ["p/a1", "p/a2", "p/a3", "p/c1", "p/c2"]);
  }
  assert.equal((await list(1, Buffer.from("p/b").toString("base64url"))).reason, "INVALID_ARGUMENT");
});

test("a withdrawn key makes no claims and its watches end, while its lock stays until it is released", async () => {
  const leaver = await rig.connect({ apiKey: secrets.leaver });
  const kept = await leaver.acquire("red/kept");
  const watch = rig.open("Watch", { name: "red/watched" }, secrets.leaver);
  await eventually(() => watch.responses.length > 0, "the watch to start");

  keys.rewrite({ ...RIGHTS, joiner: team("red/") });
  await rig.coordinator.child.prints(/reloaded the keys/);
  await assert.rejects(leaver.acquire("red/more"), { reason: "PERMISSION_DENIED" });
  await assert.rejects(leaver.inspect("red/door"), { reason: "UNAUTHENTICATED" });
  await (await rig.connect({ apiKey: secrets.joiner, owner: "classified" })).acquire("red/watched");
  const { reason, responses } = await watch.ended;
  assert.equal(reason, "UNAUTHENTICATED");
  assert.doesNotMatch(JSON.stringify(responses), HIDDEN);
  assert.equal(await red.check("red/kept", kept.fence), true);
  await kept.release();
  assert.ok(await red.tryAcquire("red/kept"));
});

test("the log names the key behind a revoke, and holds no secret", async () => {
  await red.acquire("red/revoked");
  await rig.call("Revoke", { name: "red/revoked" }, secrets.revoker);
  await rig.coordinator.child.prints(/"account":"revoker"/);
  for (const secret of Object.values(secrets)) assert.ok(!rig.coordinator.child.stderr.includes(secret));
});
