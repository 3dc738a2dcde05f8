import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Keyring } from "../../src/server/access/keyring.js";
import { hashKey, parseKeysFile } from "../../src/server/access/keys-file.js";
import { CLI } from "../support/coordinator.js";
import { scratchDir } from "../support/scratch.js";

const sha256 = hashKey("secret");
const file = (...keys) => JSON.stringify({ keys: keys.map((key) => ({ name: "app", sha256, ...key })) }, null, 2);
const parse = (text: string | Buffer) => parseKeysFile(Buffer.from(text));

test("keygen adds a key that has just the rights asked for, and keeps no secret", () => {
  const dir = scratchDir("keygen");
  const path = join(dir, "keys.json");
  const keygen = (...args: string[]) =>
    spawnSync(process.execPath, [CLI, "keygen", "--keys-file", path, ...args], { encoding: "utf8" });
  const secrets = [
    keygen("app", "--lock", "a/", "--lock", "b c/"),
    keygen("oncall", "--read", "", "--revoke", "a/"),
  ].map(({ stdout }) => stdout.trim());
  const refused = keygen("glob", "--lock", "a/*");
  assert.deepEqual([refused.status, refused.stdout, readdirSync(dir)], [64, "", ["keys.json"]]);

  const keyring = new Keyring();
  keyring.replace(parse(readFileSync(path)).keys);
  const rights = secrets.map((secret) => {
    assert.ok(secret.length > 40 && !readFileSync(path, "utf8").includes(secret));
    const caller = keyring.identify(`bearer  ${secret}`);
    return ["read", "lock", "revoke"].map((right) => ["a/1", "b c/1", "a"].filter((name) => caller.may(right, name)));
  });
  assert.deepEqual(rights, [
    [[], ["a/1", "b c/1"], []],
    [["a/1", "b c/1", "a"], [], ["a/1"]],
  ]);
});

test("an empty list of keys lets nobody in, and a hash is no key", () => {
  const keyring = new Keyring();
  keyring.replace(parse(file({})).keys);
  assert.equal(keyring.identify(`Bearer ${sha256}`), undefined);
  keyring.replace([]);
  for (const header of [undefined, "Bearer ", "Bearer secret"]) assert.equal(keyring.identify(header), undefined);
});

test("a file as people save it reads like the clean one", () => {
  const clean = file({ lock: ["é/"] });
  const forms = [
    `\ufeff${clean.replaceAll("\n", "\r\n")}\r\n`,
    file({ sha256: ` ${sha256.toUpperCase()}\n`, lock: "é/" }),
  ];
  for (const text of forms) assert.deepEqual(parse(text), parse(clean));
});

test("a mistake is refused with its place, and without the file's words", () => {
  const mistakes = [
    [file({ sha256: "tenure_pasted" }), /keys\[0\]\.sha256: .*not the key itself/],
    [file({ lock: ["a/*"] }), /leave out the \*/],
    [file({ lock: "*" }), /leave out the \*/],
    [file({ locks: ["a/"] }), /keys\[0\]: Unrecognized key: "locks"/],
    [file({}, { name: "twin" }), /same sha256/],
    [file({}).replace('"app",', '"app"'), /not valid JSON at line 5/],
    ["tenure_pasted", /not valid JSON/],
    ["", /not valid JSON/],
    [Buffer.from(`\ufeff${file({})}`, "utf16le"), /save it as UTF-8/],
  ];
  for (const [text, cause] of mistakes) {
    assert.throws(() => parse(text), cause);
    assert.throws(
      () => parse(text),
      ({ message }) => !message.includes("pasted"),
    );
  }
});
