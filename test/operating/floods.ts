// Greedy clients, on bare HTTP/2 with ready-made bytes, so that they send as fast as the coordinator takes.
import { connect } from "node:http2";
import { gzipSync } from "node:zlib";
import { bareService } from "../support/bare-session.js";
import { acquires } from "./rig.js";

const MIB = 1 << 20;
const encode = (request) => bareService.Session.requestSerialize(request);

function frame(message: Buffer, isCompressed = false): Buffer {
  const header = Buffer.from([Number(isCompressed), 0, 0, 0, 0]);
  header.writeUInt32BE(message.length, 1);
  return Buffer.concat([header, message]);
}

/** A message of nothing but empty fields with this number, each two bytes long. */
function empties(number: number, bytes: number): Buffer {
  return Buffer.alloc(bytes, Buffer.from([(number << 3) | 2, 0]));
}

function within(number: number, message: Buffer): Buffer {
  const length = [0, 7, 14, 21].map((shift) => ((message.length >> shift) & 127) | (shift < 21 ? 128 : 0));
  return Buffer.concat([Buffer.from([(number << 3) | 2, ...length]), message]);
}

export interface Flood {
  method?: string;
  streams?: number;
  isDeaf?: boolean;
  isCompressed?: boolean;
  /** Called for each flood; what it returns is called for each write. */
  prepare(): (round: number) => Buffer;
}

const always = (bytes: Buffer) => () => bytes;
const heartbeats = () => always(Buffer.alloc(5 * 10_000));
const tries = (name: (id: number) => string) => () => (round: number) => {
  const commands = acquires("", 2000, { waitMs: 0 }, round * 2000);
  for (const { acquire } of commands) acquire.names = [name(acquire.claimId)];
  return frame(encode({ commands }));
};
const query = (method: string, request) => () => always(frame(bareService[method].requestSerialize(request)));

/** They expect `held` to be held, and many names under `many/`. */
export const FLOODS: Record<string, Flood> = {
  heartbeats: { streams: 8, prepare: heartbeats },
  "heartbeats, never reading": { streams: 8, isDeaf: true, prepare: heartbeats },
  "16 MiB messages of empty commands": { streams: 2, prepare: () => always(frame(empties(2, 16 * MIB))) },
  "the same, compressed": {
    streams: 2,
    isCompressed: true,
    prepare: () => always(frame(gzipSync(empties(2, 16 * MIB)), true)),
  },
  "claims of millions of names": { prepare: () => always(frame(within(2, within(1, empties(2, 15 * MIB))))) },
  "resumes of millions of claims": { prepare: () => always(frame(within(3, empties(3, 15 * MIB)))) },
  "1 MiB messages of bad commands, never reading": {
    streams: 8,
    isDeaf: true,
    prepare: () => always(frame(empties(2, MIB))),
  },
  "tries on a held name": { streams: 4, prepare: tries(() => "held") },
  "tries on new names": { streams: 4, prepare: tries((id) => `new/${id}`) },
  "List calls": { method: "List", streams: 500, prepare: query("List", { pageSize: 1000 }) },
  "Inspect calls": { method: "Inspect", streams: 500, prepare: query("Inspect", { name: "held" }) },
};

/** Keeps its streams busy, and opens another for each that ends, until it is stopped. */
export function startFlood(address: string, { method = "Session", streams = 1, isDeaf, isCompressed, prepare }: Flood) {
  const bytesFor = prepare();
  const connection = connect(`http://${address}`, { maxSessionMemory: 1000 }).on("error", () => {});
  const headers = {
    ":method": "POST",
    ":path": `/tenure.v1.Locks/${method}`,
    "content-type": "application/grpc",
    ...(isCompressed && { "grpc-encoding": "gzip" }),
  };
  const flood = { answers: 0, stop: () => connection.destroy() };
  const open = () => {
    if (connection.destroyed || connection.closed) return;
    const stream = connection.request(headers).on("error", () => {});
    let round = 0;
    const write = () => stream.closed || stream.destroyed || stream.write(bytesFor(round++), () => setImmediate(write));
    stream.on("response", () => flood.answers++).on("close", open);
    if (!isDeaf) stream.on("end", () => stream.destroy()).resume();
    if (method === "Session") write();
    else stream.end(bytesFor(0));
  };
  for (let i = 0; i < streams; i++) open();
  return flood;
}
