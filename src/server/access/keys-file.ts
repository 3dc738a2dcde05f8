// The file behind --keys-file. It holds hashes, so that reading it gives nobody a key.
import { createHash } from "node:crypto";
import { z } from "zod";

const prefix = z
  .string()
  .refine((text) => text.isWellFormed(), "a prefix must be well-formed Unicode")
  .refine((text) => !text.endsWith("*"), 'a prefix is plain text: leave out the *, and write "" for every name');
const list = z.array(prefix, 'give a list of prefixes, such as ["billing/"]');
const prefixes = z.preprocess((given) => (typeof given === "string" ? [given] : given), list).default([]);

const key = z.strictObject({
  name: z.string().trim().min(1).max(128),
  sha256: z
    .string("give the SHA-256 of the key in hex; `tenure keygen` makes both")
    .trim()
    .toLowerCase()
    .regex(/^[\da-f]{64}$/, "give the SHA-256 of the key as 64 hex digits, not the key itself"),
  comment: z.string().optional(),
  read: prefixes,
  lock: prefixes,
  revoke: prefixes,
});

const keysFile = z.strictObject({
  comment: z.string().optional(),
  keys: z.array(key).refine((keys) => new Set(keys.map(({ sha256 }) => sha256)).size === keys.length, {
    error: "two keys have the same sha256; give each its own",
  }),
});

export type Key = z.infer<typeof key>;
export type KeysFile = z.infer<typeof keysFile>;

export function hashKey(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

export function parseKeysFile(bytes: Uint8Array): KeysFile {
  return checkKeysFile(parseJson(bytes));
}

export function checkKeysFile(content: unknown): KeysFile {
  const { data, error } = keysFile.safeParse(content);
  if (data) return data;
  const problems = error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${z.core.toDotPath(path) || "top"}: ${message}`);
  throw new Error(problems.join("; "));
}

/** The parser's own message quotes the file, where somebody may have pasted a key. */
function parseJson(bytes: Uint8Array): unknown {
  let text = "";
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return JSON.parse(text);
  } catch (cause) {
    if (cause instanceof TypeError) throw new Error("it is not UTF-8 text; save it as UTF-8", { cause });
    const position = / at position (\d+)/.exec((cause as Error).message)?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    // eslint-disable-next-line preserve-caught-error
    throw new Error(`it is not valid JSON${where}; JSON has double quotes, no comments and no trailing commas`);
  }
}
