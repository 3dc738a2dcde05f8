import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { contentOf, decodeName, detailOf, encodeName, isEntry, queueOf } from "../../../src/stores/zookeeper/layout.js";
import { create, fitRequest } from "../../../src/stores/zookeeper/requests.js";
import { parseUrl } from "../../../src/stores/zookeeper/url.js";
import { ProbeChain } from "../../../src/stores/zookeeper/vouching.js";
import { Framer, Reader, Writer } from "../../../src/stores/zookeeper/wire.js";

const RUNS = { seed: 2181, numRuns: 2000 };
const AWKWARD = ["/", ".", "%", "%2E", "@tenure", "-lock-", "__lock__", "__READ__", "0000000001", "-", "\0", "😀", "a"];
const anyText = fc.string({ unit: "binary" });
const names = fc.string({ unit: fc.oneof(fc.constantFrom(...AWKWARD), anyText), minLength: 1 }).filter(Boolean);

test("every name has a legal path of its own, in which nothing looks like an entry or the store's own node", async () => {
  const property = fc.property(names, (name) => {
    assert.equal(decodeName(encodeName(name)), name);
    for (const segment of encodeName(name).split("/")) {
      assert.match(segment, /^(?!\.\.?$)[\w.:%-]+$/);
      assert.equal(isEntry(segment), false);
    }
  });
  await fc.assert(property, { ...RUNS, examples: [["a/x-lock-0000000001"], [".."], ["/"]] });
});

test("plain names are the paths that Curator users know, and other paths are no name's", () => {
  for (const name of ["orders/42", "db-lock-1", "a.b_c:D-e", ".meta"]) assert.equal(encodeName(name), name);
  for (const path of ["@tenure", "a b", "%41", "%zz", "%ED%A0%80"]) assert.equal(decodeName(path), undefined);
});

test("a queue is in the order of the numbers, with other libraries' nodes first among equals", () => {
  const children = [
    "a.1.0.x-lock-0000000003",
    "sub-folder",
    "_c_1f-2e-lock-0000000003",
    "beef__lock__0000000002",
    "_c_1f2e-lock-0000000010",
    "_c_1f-__READ__0000000001",
    "cafe__rlock__-2147483648",
  ];
  const queue = queueOf(children);
  assert.deepEqual(
    queue.map(({ id }) => id),
    [`!${children[6]}`, `!${children[5]}`, `!${children[3]}`, `!${children[2]}`, "a.1.0.x", `!${children[4]}`],
  );
});

test("a node's content gives back any fence, data and note", async () => {
  const detail = fc.record(
    { fence: fc.bigInt(1n, 2n ** 63n - 1n), data: anyText, note: anyText },
    { requiredKeys: ["fence", "data"], noNullPrototype: true },
  );
  await fc.assert(
    fc.property(detail, (written) => assert.deepEqual(detailOf(contentOf(written), 7), written)),
    RUNS,
  );
  for (const edited of ["", "10.0.0.1", '=1 "\t"\n', '=1 "\\x"\n']) assert.equal(detailOf(edited, 7), undefined);
});

test("frames come out whole, wherever the stream is cut", async () => {
  const property = fc.property(fc.array(anyText), fc.integer({ min: 1, max: 40 }), (texts, step) => {
    const bytes = texts.reduce((out, text) => out.text(text), new Writer()).take();
    const [framer, found] = [new Framer(), [] as string[]];
    for (let at = 0; at < bytes.length; at += step) {
      framer.push(bytes.subarray(at, at + step), (frame) => found.push(new Reader(frame, 0).text()));
    }
    assert.deepEqual(found, texts);
  });
  await fc.assert(property, RUNS);
});

test("a sequence number is read after any path, also once it has gone negative", async () => {
  const property = fc.property(anyText, fc.integer(), (path, sequence) => {
    const digits = sequence < 0 ? `-${String(-sequence).padStart(9, "0")}` : String(sequence).padStart(10, "0");
    const body = new Reader(
      new Writer()
        .text(path + digits)
        .int(7)
        .take(),
      0,
    );
    assert.deepEqual([body.numberAfter(Buffer.byteLength(path)), body.int()], [sequence, 7]);
  });
  await fc.assert(property, { ...RUNS, examples: [["/é/x-lock-", -(2 ** 31)]] });
});

test("whether steps fit a request goes by their bytes, not their characters", () => {
  assert.deepEqual(
    ["x", "€"].map((text) => fitRequest([create("/a", text.repeat(400_000))])),
    [true, false],
  );
});

test("a URL means the same with spaces, in any letter case and with any password", async () => {
  const server = fc.record({ host: fc.domain(), port: fc.integer({ min: 1, max: 65_535 }) }, { noNullPrototype: true });
  const space = fc.constantFrom("", " ", "  ");
  const password = anyText.filter(Boolean);
  const property = fc.property(fc.array(server, { minLength: 1 }), space, password, (servers, gap, secret) => {
    const hosts = servers.map(({ host, port }) => `${host.toUpperCase()}:${port}`).join(`${gap},${gap}`);
    const url = `${gap}ZooKeeper://me:${encodeURIComponent(secret)}@${hosts}/Team/locks/?Keep-Idle=TRUE\r\n`;
    assert.deepEqual(parseUrl(url), { servers, root: "/Team/locks", digest: `me:${secret}`, keepIdle: true });
  });
  await fc.assert(property, { ...RUNS, numRuns: 300 });
  assert.deepEqual(parseUrl("zookeeper://me:old@zk,[::1]:1/", "new"), {
    servers: [
      { host: "zk", port: 2181 },
      { host: "::1", port: 1 },
    ],
    root: "/tenure",
    digest: "me:new",
    keepIdle: false,
  });
});

test("a bad URL gets one line that names the cause, and never a part of the password", async () => {
  const causes = {
    "zookeeper://": /no host/,
    "zookeeper://zk:70000": /port/,
    "zookeeper://a:1/root,b:2/root": /once, after the last host/,
    "zookeeper://zk/a/../b": /allows no/,
    "zookeeper://zk/zookeeper/x": /for itself/,
    "zookeeper://me@zk": /no password/,
    "zookeeper://:pw@zk": /needs a user/,
    "zookeeper://zk?tls=true": /keep-idle/,
  };
  for (const [url, cause] of Object.entries(causes)) assert.throws(() => parseUrl(url), cause);
  const mistyped = fc.string({ unit: fc.constantFrom("s3cret", "/", "@", ":", "?", "#", "%", ",", " ", "=", "\n") });
  const property = fc.property(mistyped, (password) => {
    try {
      const { servers, root } = parseUrl(`zookeeper://me:${password}@zk/root`);
      assert.deepEqual([servers, root], [[{ host: "zk", port: 2181 }], "/root"]);
    } catch (error) {
      assert.match((error as Error).message, /^the store URL is not valid: (?!.*s3cret).*$/);
    }
  });
  await fc.assert(property, RUNS);
});

test("a probe counts only after one sent a quarter of the timeout later, and then one more, have committed", () => {
  const chain = new ProbeChain(0, 4000);
  const probe = (sentMs: number) => chain.add({ sentMs, ackedMs: sentMs + 10 });
  const fromHandshake = probe(100);
  assert.equal(fromHandshake < 4000 * 0.99, true);
  for (const sentMs of [500, 1105, 1200]) assert.equal(probe(sentMs), fromHandshake);
  assert.equal(probe(1220), fromHandshake + 100);
  assert.equal(probe(3000), fromHandshake + 100);
  assert.equal(probe(3020), fromHandshake + 1220);
});
