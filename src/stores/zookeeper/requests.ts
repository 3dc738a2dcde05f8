import { Writer, type Reader } from "./wire.js";

/**
 * The requests that the store makes. The library's own encoder builds an object for each field, lacks several of these,
 * and turns version 0 into "any version".
 */
export interface Request<T> {
  readonly type: number;
  write(out: Writer): void;
  /** Called only for a reply without an error. */
  read(body: Reader): T;
}

export interface Reply<T> {
  readonly code: number;
  /** Of a write, its own. Of a read, the latest that the server had applied. */
  readonly zxid: number;
  /** Undefined unless the code is OK. */
  readonly value: T | undefined;
}

/** Rejects if the connection breaks first, which leaves the outcome of a write unknown. */
export type Ask = <T>(request: Request<T>) => Promise<Reply<T>>;

export const Code = {
  OK: 0,
  BAD_ARGUMENTS: -8,
  NO_NODE: -101,
  NO_AUTH: -102,
  BAD_VERSION: -103,
  NO_CHILDREN_FOR_EPHEMERALS: -108,
  NODE_EXISTS: -110,
  NOT_EMPTY: -111,
  SESSION_EXPIRED: -112,
  INVALID_ACL: -114,
  NO_WATCHER: -121,
  QUOTA_EXCEEDED: -125,
} as const;

const CAUSES = new Map<number, string>([
  [Code.BAD_ARGUMENTS, "the path is not valid"],
  [Code.NO_NODE, "a node is missing"],
  [Code.NO_AUTH, "an ACL forbids it; check the user and password in the store URL"],
  [Code.BAD_VERSION, "a node has changed"],
  [Code.NO_CHILDREN_FOR_EPHEMERALS, "another client's ephemeral node is in the way"],
  [Code.NODE_EXISTS, "the node exists"],
  [Code.NOT_EMPTY, "the node has children"],
  [Code.INVALID_ACL, "the server accepts no such ACL"],
  [Code.NO_WATCHER, "there is no such watch"],
  [Code.QUOTA_EXCEEDED, "a quota is used up"],
]);

/** Whether the code is a verdict on the request. Any other says that the server or the session is in trouble. */
export function isVerdict(code: number): boolean {
  return code === Code.OK || CAUSES.has(code);
}

export function refusal(path: string, code: number): string {
  return `ZooKeeper refuses ${path}: ${CAUSES.get(code) ?? `error ${code}`}`;
}

const Type = {
  ERROR: -1,
  CLOSE_SESSION: -11,
  CREATE: 1,
  DELETE: 2,
  EXISTS: 3,
  GET_DATA: 4,
  SET_DATA: 5,
  GET_CHILDREN: 8,
  SYNC: 9,
  CHECK: 13,
  MULTI: 14,
  REMOVE_WATCHES: 18,
  MULTI_READ: 22,
  AUTH: 100,
} as const;

export const Mode = { PERSISTENT: 0, EPHEMERAL: 1, SEQUENTIAL: 2, EPHEMERAL_SEQUENTIAL: 3 } as const;

/** As it is sent. */
export type Acl = Buffer;

const ALL_RIGHTS = 31;

function allRights(scheme: string, id: string): Acl {
  return new Writer().int(1).int(ALL_RIGHTS).text(scheme).text(id).take();
}

export const ANYONE = allRights("world", "anyone");
/** The server puts the session's own identity in its place. */
export const CREATOR = allRights("auth", "");

const ANY_VERSION = -1;
const STAT_BYTES = 68;
const DATA_WATCHES = 2;

/** One step of a transaction. */
export interface Op {
  readonly type: number;
  readonly path: string;
  readonly data: string;
  /** The mode of a create, or the version that any other step expects. */
  readonly number: number;
}

export function create(path: string, data: string, mode: number = Mode.PERSISTENT): Op {
  return { type: Type.CREATE, path, data, number: mode };
}

export function remove(path: string, version = ANY_VERSION): Op {
  return { type: Type.DELETE, path, data: "", number: version };
}

export function setData(path: string, data: string, version = ANY_VERSION): Op {
  return { type: Type.SET_DATA, path, data, number: version };
}

export function check(path: string, version = ANY_VERSION): Op {
  return { type: Type.CHECK, path, data: "", number: version };
}

/** A server drops the connection, with no error, at a request of 1 MiB. */
const MAX_REQUEST_BYTES = 768 * 1024;

/** At least what a step takes beside its texts, in a request and in the server's log with its ACL spelled out. */
const STEP_BYTES = 128;

export function fitRequest(ops: readonly Op[]): boolean {
  const total = (measure: (text: string) => number): number =>
    ops.reduce((sum, { path, data }) => sum + measure(path) + measure(data) + STEP_BYTES, 0);
  return total(mostBytes) <= MAX_REQUEST_BYTES || total(Buffer.byteLength) <= MAX_REQUEST_BYTES;
}

/** Without reading the text. */
function mostBytes(text: string): number {
  return 3 * text.length;
}

export interface Outcome {
  /** Why the first step that failed did, and which it was. Nothing is applied unless this is OK. */
  readonly code: number;
  readonly failed: number;
  /** By step: the number that an ephemeral sequential create took. */
  readonly sequences: readonly number[];
}

export function multi(ops: readonly Op[], acl: Acl): Request<Outcome> {
  return {
    type: Type.MULTI,
    write(out) {
      for (const { type, path, data, number } of ops) {
        out.int(type).bool(false).int(-1).text(path);
        if (type === Type.CREATE || type === Type.SET_DATA) out.text(data);
        if (type === Type.CREATE) out.bytes(acl);
        out.int(number);
      }
      out.int(-1).bool(true).int(-1);
    },
    read(body) {
      const sequences: number[] = [];
      for (const { path, number: mode } of ops) {
        const type = body.int();
        body.skip(5);
        const code = type === Type.ERROR ? body.int() : Code.OK;
        if (code !== Code.OK) return { code, failed: sequences.length, sequences };
        if (type === Type.SET_DATA) body.skip(STAT_BYTES);
        const isNumbered = type === Type.CREATE && mode === Mode.EPHEMERAL_SEQUENTIAL;
        if (type === Type.CREATE && !isNumbered) body.skip(body.int());
        sequences.push(isNumbered ? body.numberAfter(Buffer.byteLength(path)) : NaN);
      }
      return { code: Code.OK, failed: -1, sequences };
    },
  };
}

export interface Znode {
  readonly content: string;
  readonly createdZxid: number;
  readonly version: number;
  readonly children: number;
  /** When a child last came or went, or else when the node was made. */
  readonly childZxid: number;
}

function readZnode(body: Reader): Znode {
  return {
    content: body.text(),
    createdZxid: body.long(),
    version: body.skip(24).int(),
    children: body.skip(20).int(),
    childZxid: body.long(),
  };
}

function lookup<T>(type: number, read: (body: Reader) => T): (path: string, watch?: boolean) => Request<T> {
  return (path, watch = false) => ({ type, write: (out) => out.text(path).bool(watch), read });
}

export const getData = lookup(Type.GET_DATA, readZnode);
export const getChildren = lookup(Type.GET_CHILDREN, (body) => body.texts());
export const exists = lookup(Type.EXISTS, () => true);

/** One request, and one snapshot, for many paths. Each gives its value, or an error code. */
function lookups<T>(type: number, read: (body: Reader) => T): (paths: readonly string[]) => Request<(T | number)[]> {
  return (paths) => ({
    type: Type.MULTI_READ,
    write(out) {
      for (const path of paths) out.int(type).bool(false).int(-1).text(path).bool(false);
      out.int(-1).bool(true).int(-1);
    },
    read: (body) => paths.map(() => (body.int() === Type.ERROR ? body.skip(5).int() : read(body.skip(5)))),
  });
}

export const getAllData = lookups(Type.GET_DATA, readZnode);
export const getAllChildren = lookups(Type.GET_CHILDREN, (body) => body.texts());

function command(type: number, write: (out: Writer) => void): Request<void> {
  return { type, write, read: () => undefined };
}

/** Has a follower catch up with its leader. It proves nothing, so the zxid of the next read must still be checked. */
export const catchUp = command(Type.SYNC, (out) => out.text("/"));
export const closeSession = command(Type.CLOSE_SESSION, () => undefined);

export function removeDataWatch(path: string): Request<void> {
  return command(Type.REMOVE_WATCHES, (out) => out.text(path).int(DATA_WATCHES));
}

export function authenticate(digest: string): Request<void> {
  return command(Type.AUTH, (out) => out.int(0).text("digest").text(digest));
}

/** Splits items into runs whose paths fit a request, and that keep the server from others only briefly. */
export function inRuns<Item>(items: readonly Item[], pathOf: (item: Item) => string, most: number): Item[][] {
  const runs: Item[][] = [];
  let bytes = Infinity;
  for (const item of items) {
    const more = mostBytes(pathOf(item)) + STEP_BYTES;
    if (bytes + more > MAX_REQUEST_BYTES || runs.at(-1)?.length === most) {
      runs.push([]);
      bytes = 0;
    }
    runs.at(-1)?.push(item);
    bytes += more;
  }
  return runs;
}

const PATHS_PER_READ = 500;

/** Any number of lookups, in order, all sent at once. */
export async function readAll<T>(
  ask: Ask,
  request: (paths: readonly string[]) => Request<(T | number)[]>,
  paths: readonly string[],
): Promise<(T | number)[]> {
  const replies = await Promise.all(inRuns(paths, String, PATHS_PER_READ).map((run) => ask(request(run))));
  return replies.flatMap(({ code, value }) => {
    if (!value) throw new Error(refusal("a read", code));
    return value;
  });
}
