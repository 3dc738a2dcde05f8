import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { parseMysqlUrl } from "../../../src/stores/mysql/url.js";
import { decodeName, encodeName, memberOf, parseMember } from "../../../src/stores/redis/keys.js";
import { parseRedisUrl } from "../../../src/stores/redis/url.js";

const SEEDED = { seed: 20_270_102, numRuns: 1_000 };
const text = fc
  .string({
    unit: fc.oneof(fc.constantFrom(..."%@:/?#&=+ ,\n"), fc.string({ unit: "binary", maxLength: 1 })),
    minLength: 1,
  })
  .filter(Boolean);
const address = fc.record(
  { host: fc.oneof(fc.domain(), fc.ipV4(), fc.ipV6()), port: fc.integer({ min: 1, max: 65_535 }) },
  { noNullPrototype: true },
);
const padding = fc.constantFrom("", " ", "\n", "\r\n");
const written = ({ host, port }: { host: string; port: number }) =>
  `${host.includes(":") ? `[${host}]` : host}:${port}`;
const escaped = encodeURIComponent;

test("every part of a Redis URL comes back as it was meant, however it is spaced or cased", async () => {
  const parts = fc.record({
    username: text,
    password: text,
    prefix: text,
    primary: text,
    database: fc.nat(99),
    padding,
  });
  const property = fc.property(parts, fc.array(address, { minLength: 1 }), (part, addresses) => {
    const { username, password, prefix, primary, database } = part;
    const hosts = addresses.map(written).join(`,${part.padding}`).toUpperCase();
    const rest = `/${escaped(primary)}/${database}?Prefix=${escaped(prefix)}&sentinel-auth=TRUE${part.padding}`;
    const access = { username, password, tls: {} };
    const target = parseRedisUrl(
      `${part.padding}Rediss+Sentinel://${escaped(username)}:${escaped(password)}@${hosts}${rest}`,
    );
    assert.deepEqual(target, { addresses, access, sentinel: { primary, access }, database, prefix, id: undefined });
  });
  await fc.assert(property, SEEDED);
});

test("every part of a MySQL URL comes back as it was meant", async () => {
  const property = fc.property(text, text, text, address, padding, (user, password, database, address, end) => {
    const url = `mysql://${escaped(user)}:${escaped(password)}@${written(address)}/${escaped(database)}?fetch-key=0${end}`;
    assert.deepEqual(parseMysqlUrl(url), { address, user, password, database, tls: undefined, fetchKey: false });
  });
  await fc.assert(property, SEEDED);
});

test("a password that was not escaped is either understood or refused, and is never shown or taken for a host", async () => {
  const property = fc.property(text, text, (before, after) => {
    for (const [scheme, parse] of [
      ["redis", parseRedisUrl],
      ["mysql", parseMysqlUrl],
    ] as const) {
      let target;
      try {
        target = parse(`${scheme}://app:${before}s3cret${after}@db/0`);
      } catch (error) {
        assert.match((error as Error).message, /^the store URL is not valid: [^\n]+$/);
        assert.doesNotMatch((error as Error).message, /s3cret/);
        continue;
      }
      assert.equal(("address" in target ? target.address : target.addresses[0]).host, "db");
    }
  });
  await fc.assert(property, SEEDED);
});

test("the usual ports, database and prefix are filled in", () => {
  const { addresses, database, prefix } = parseRedisUrl("redis://cache/");
  assert.deepEqual([addresses, database, prefix], [[{ host: "cache", port: 6379 }], 0, "tenure:"]);
  assert.equal(parseRedisUrl("redis://cache?prefix=").prefix, "");
  assert.equal(parseRedisUrl("redis+sentinel://a/main").addresses[0].port, 26379);
  assert.equal(parseMysqlUrl("mariadb://app@db/locks").address.port, 3306);
  const fetches = (host: string) => parseMysqlUrl(`mysql://app@${host}/locks`).fetchKey;
  assert.deepEqual(["127.0.0.1", "[::1]", "db", "127.0.0.1.example"].map(fetches), [true, true, false, false]);
});

test("a URL that can't be meant is refused with its cause", () => {
  const cases = {
    "redis://": /names no host/,
    "redis://a,b": /redis\+sentinel.*Cluster is not supported/,
    "redis+cluster://a": /scheme should be one of/,
    "redis://a:0": /port of 1 to 65535/,
    "redis://a/locks": /database should be a number/,
    "redis://word@a": /user but no password/,
    "redis://a?prefx=": /unknown setting/,
    "redis://a?prefix": /prefix=VALUE exactly once/,
    "redis://a?ca=ca.pem": /need TLS/,
    "rediss://a?cert=c.pem": /cert and key go together/,
    "redis+sentinel://a": /name the primary/,
    "mysql://app@db": /name one database/,
    "mysql://db/locks": /names no user/,
    "mysql://app@a,b/locks": /one host/,
    "mysql://app@db/locks?ssl-mode=REQUIRED": /known ones are tls/,
    "mysql://app@db/locks?tls=maybe": /true or false/,
    "mysql://app@db/locks?tls=false&ca=ca.pem": /need TLS/,
    "mysql://app:100%@db/locks": /%25/,
  };
  for (const [url, message] of Object.entries(cases)) {
    assert.throws(() => (url.startsWith("redis") ? parseRedisUrl : parseMysqlUrl)(url), message, url);
  }
});

test("a Redis member gives back its name, and keeps prefixes", async () => {
  const property = fc.property(text, text, fc.maxSafeNat(), (name, more, place) => {
    assert.deepEqual(parseMember(memberOf({ name, place, id: "a.b" })), { name, place, id: "a.b" });
    assert.equal(encodeName(name + more).startsWith(encodeName(name)) && decodeName(encodeName(name)) === name, true);
    assert.equal(
      [...encodeName(name)].every((char) => char > " "),
      true,
    );
  });
  await fc.assert(property, SEEDED);
});
