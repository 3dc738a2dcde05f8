import type { Refusal } from "../../core/limits.js";
import { hashKey, type Key } from "./keys-file.js";

export type Right = "read" | "lock" | "revoke";

export const UNAUTHENTICATED: Refusal = {
  reason: "UNAUTHENTICATED",
  message: "the API key is missing, wrong or withdrawn; send it as `authorization: Bearer <key>`",
};

const EVERYONE = { name: undefined, read: [""], lock: [""], revoke: [""] };

/** Who made a call. Its rights are looked up at each use, so a change of the keys applies to open streams. */
export class Caller {
  /** The name of its key. Keys of one name, such as the old and the new in a rotation, share their limits. */
  readonly account: string | undefined;

  constructor(private readonly current: () => Key | typeof EVERYONE | undefined) {
    this.account = current()?.name;
  }

  may(right: Right, name: string): boolean {
    return this.current()?.[right].some((prefix) => name.startsWith(prefix)) ?? false;
  }

  /** The refusal quotes only what the caller sent, and is the same whether or not the lock exists. */
  check(right: Right, name: string): Refusal | undefined {
    if (this.may(right, name)) return undefined;
    if (!this.current()) return UNAUTHENTICATED;
    return { reason: "PERMISSION_DENIED", message: `this API key may not ${right} ${JSON.stringify(name)}` };
  }

  /** The readable part of what starts with `prefix`, as prefixes that are sorted and don't overlap. */
  readableWithin(prefix: string): string[] {
    if (this.may("read", prefix)) return [prefix];
    const inside = [...new Set(this.current()?.read)].filter((each) => each.startsWith(prefix)).sort();
    return inside.filter((each) => !inside.some((other) => other !== each && each.startsWith(other)));
  }
}

const ANYONE = new Caller(() => EVERYONE);

/** The API keys in force. Until it is given some, even none, it lets everybody do everything. */
export class Keyring {
  private keys: Map<string, Key> | undefined;

  replace(keys: readonly Key[]): void {
    this.keys = new Map(keys.map((key) => [key.sha256, key]));
  }

  /** Takes an `authorization` header. Only hashes are compared, so timing tells nothing about a key. */
  identify(authorization: unknown): Caller | undefined {
    if (!this.keys) return ANYONE;
    const secret = typeof authorization === "string" ? /^bearer +(\S+)$/i.exec(authorization.trim())?.[1] : undefined;
    if (secret === undefined) return undefined;
    const hash = hashKey(secret);
    return this.keys.has(hash) ? new Caller(() => this.keys?.get(hash)) : undefined;
  }
}
