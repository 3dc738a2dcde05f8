import { randomBytes } from "node:crypto";
import {
  chmodSync,
  chownSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { Command, Option } from "commander";
import { checkKeysFile, hashKey, parseKeysFile } from "../server/access/keys-file.js";
import { EXIT, Failure, say } from "./exit.js";
import { flag } from "./options.js";

interface KeygenFlags {
  readonly keysFile: string;
  readonly read?: string[];
  readonly lock?: string[];
  readonly revoke?: string[];
}

export function keygenCommand(): Command {
  // No variables: a right that came from the environment would be given unseen.
  const right = (name: string, what: string): Option =>
    new Option(`--${name} <prefix>`, `may ${what} names that start with this; '' is every name; repeatable`).argParser(
      (prefix, earlier: string[] = []) => [...earlier, prefix],
    );
  return new Command("keygen")
    .summary("make an API key")
    .description("Make an API key, add its hash and rights to a keys file, and print the key. It is kept nowhere.")
    .argument("<name>", "what the key is called in logs and limits")
    .addOption(flag("--keys-file <file>", "the file to add it to, which is made if missing").makeOptionMandatory())
    .addOption(right("read", "list, inspect, check and watch"))
    .addOption(right("lock", "lock"))
    .addOption(right("revoke", "revoke"))
    .action(addKey);
}

function addKey(name: string, { keysFile, read, lock, revoke }: KeygenFlags): void {
  const secret = `tenure_${randomBytes(32).toString("base64url")}`;
  const key = { name, sha256: hashKey(secret), read, lock, revoke };
  try {
    rewrite(keysFile, (old) => {
      const file = old ? parseKeysFile(old) : { keys: [] };
      return `${JSON.stringify(checkKeysFile({ ...file, keys: [...file.keys, key] }), null, 2)}\n`;
    });
  } catch (error) {
    throw new Failure(EXIT.usage, `can't add the key to ${keysFile}: ${(error as Error).message}`);
  }
  if (!(read ?? lock ?? revoke)) say("this key has no rights, which is enough for /metrics; see --help for more");
  console.log(secret);
}

/** In one step, since a coordinator may read it at any moment. The draft also keeps a second writer out. */
function rewrite(file: string, change: (old: Buffer | undefined) => string): void {
  const path = existsSync(file) ? realpathSync(file) : file;
  const draft = `${path}.new`;
  writeFileSync(draft, "", { flag: "wx" });
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old) chmodSync(draft, old.mode);
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    writeFileSync(draft, change(old && readFileSync(path)), { flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft);
    throw error;
  }
}
