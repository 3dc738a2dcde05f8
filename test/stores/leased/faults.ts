import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { test, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "../../support/backend.js";
import { eventually } from "../../support/waiting.js";
import { BRIEF, open, Party, refuses, retried, throughProxy } from "./rig.js";

/** Breaks the sender's end of the connection that carries `word`, and keeps that request for the server's end. */
async function delayingRelay(t: TestContext, target: number, word: string) {
  let held: { far: Socket; chunk: Buffer } | undefined;
  const server = createServer((near) => {
    const far = connect(target, "127.0.0.1").on("data", (chunk) => near.write(chunk));
    for (const socket of [near, far]) socket.setNoDelay().on("error", () => {});
    near.on("close", () => held?.far === far || far.destroy());
    near.on("data", (chunk) => {
      if (held || !chunk.includes(word)) return far.write(chunk);
      held = { far, chunk };
      near.destroy();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  /** Resolves once the server has dealt with it. */
  const deliver = () => once(held!.far.end(held!.chunk), "close");
  return { port: (server.address() as AddressInfo).port, deliver };
}

/** What goes wrong between a coordinator and a server that itself works. */
export function linkFaultTests(backend: Backend) {
  test("a silent anchor is reaped only after its vouched time, and never renews", async (t) => {
    const url = await backend.freshUrl();
    const link = await throughProxy(t, backend, url);
    const alice = await Party.on(t, link.url, { anchorTimeoutMs: 3_000 });
    const bob = new Party(await open(t, url, BRIEF));
    const entry = await alice.append("a");
    link.proxy.silence();
    await bob.hinted("a", "gone", entry);
    const vouchedUntilMs = alice.anchor.vouchedUntil();
    assert.equal(performance.now() > vouchedUntilMs, true);
    assert.deepEqual(await bob.places("a"), []);

    link.proxy.heal();
    await eventually(() => alice.ended, "the anchor to end");
    assert.equal(alice.anchor.vouchedUntil(), vouchedUntilMs);
    await assert.rejects(alice.append("a"));
    await eventually(async () => (await backend.leftovers(url)).length === 0, "an empty store");
  });

  test("a batch that arrives after a later one is turned away", async (t) => {
    const relay = await delayingRelay(t, backend.port, "delayed");
    const alice = await Party.on(t, (await backend.freshUrl()).replace(`:${backend.port}`, `:${relay.port}`));
    await assert.rejects(alice.append("delayed"));
    await retried(() => alice.anchor.commit([]));
    await relay.deliver();
    assert.deepEqual(await alice.places("delayed"), []);
  });

  test("a batch whose reply is lost is applied once", async (t) => {
    const { proxy, url } = await throughProxy(t, backend, await backend.freshUrl());
    const [alice, bob] = await Promise.all([
      Party.on(t, url),
      Party.on(t, url.replace(proxy.address, `127.0.0.1:${backend.port}`)),
    ]);
    await alice.append("other");
    proxy.silence("down");
    const rejected = assert.rejects(alice.append("a"));
    // The server finishes the batch, and frees the counter, without another word from its sender.
    await bob.hinted("a", "changed");
    await bob.append("b");
    proxy.reset();
    proxy.heal();
    await rejected;
    await retried(() => alice.anchor.commit([]));
    assert.equal((await alice.places("a")).length, 1);
  });

  test("calls on a silent link reject, and a watch fires for what happened meanwhile", async (t) => {
    const url = await backend.freshUrl();
    const link = await throughProxy(t, backend, url);
    const [alice, bob] = await Promise.all([Party.on(t, link.url), Party.on(t, url)]);
    const entry = await bob.append("a");
    const hinted = alice.hinted("a", "gone", entry);
    link.proxy.silence();
    await sleep(50);
    await bob.remove(entry);
    await Promise.all([
      assert.rejects(alice.store.read("a"), /no answer|closed|ECONN/),
      assert.rejects(alice.append("b")),
      refuses(t, link.url, /^can't use \w+ at 127\.0\.0\.1:\d+: no answer for 4 s$/),
    ]);
    link.proxy.reset();
    link.proxy.heal();
    await hinted;
    assert.equal(alice.ended, false);

    link.proxy.refuse();
    await refuses(t, link.url, /^can't use \w+ at 127\.0\.0\.1:\d+: \S/);
  });
}
