import { isIP } from "node:net";
import { checkServerIdentity, createSecureContext, type SecureContext } from "node:tls";
import { Client, credentials, Metadata, status, type StatusObject } from "@grpc/grpc-js";
import { LockError, type Reason } from "../protocol/errors.js";
import { MAX_MESSAGE_BYTES, REASON_TRAILER } from "../protocol/service.js";
import { decodeReason } from "../protocol/wire.js";

const DEFAULT_PORT = 7420;

/** PEM text, not file names. */
export interface TlsOptions {
  /** By default the system's authorities. */
  readonly ca?: string | Buffer | undefined;
  /** With `key`, for mutual TLS. */
  readonly cert?: string | Buffer | undefined;
  readonly key?: string | Buffer | undefined;
  /** The name in the coordinator's certificate, if it isn't the one dialled. */
  readonly serverName?: string | undefined;
}

export interface Credentials {
  readonly tls?: boolean | TlsOptions | undefined;
  readonly apiKey?: string | undefined;
}

/** Takes `host:port`, several with commas or spaces between them, or an array. */
export function parseAddresses(servers: string | readonly string[]): string[] {
  const addresses = [servers].flat().flatMap((text) => text.split(/[\s,]+/).filter(Boolean));
  if (addresses.length === 0) throw new LockError("INVALID_ARGUMENT", "no coordinator address; give host:port");
  return [...new Set(addresses.map(parseAddress))];
}

function parseAddress(address: string): string {
  const [, host, port = DEFAULT_PORT] = /^(\[[\da-f:.]+\]|[\w.-]+)(?::(\d+))?$/i.exec(address) ?? [];
  // A port alone would be dialled as a numeric host.
  if (host && /\D/.test(host) && Number(port) >= 1 && Number(port) <= 65535)
    return `${host.toLowerCase()}:${Number(port)}`;
  throw new LockError("INVALID_ARGUMENT", `${JSON.stringify(address)} is not a coordinator address; give host:port`);
}

/** Makes connections and call metadata. Bad credentials throw here, not at each dial. */
export class Channels {
  private readonly context: SecureContext | undefined;
  private readonly serverName: string | undefined;
  private readonly headers = new Metadata();

  constructor({ tls, apiKey }: Credentials) {
    const { ca, cert, key, serverName } = typeof tls === "object" ? tls : ({} as TlsOptions);
    if (!cert !== !key) throw new LockError("INVALID_ARGUMENT", "a client certificate and its key go together");
    try {
      this.context = tls ? createSecureContext({ ca, cert, key }) : undefined;
    } catch (cause) {
      throw new LockError("INVALID_ARGUMENT", `bad TLS settings: ${(cause as Error).message}`, { cause });
    }
    this.serverName = serverName;
    const secret = apiKey?.trim();
    if (!secret) return;
    // Checked here because the library's own message would quote the key.
    if (!/^[!-~]+$/.test(secret)) throw new LockError("INVALID_ARGUMENT", "an API key is one word of printable ASCII");
    this.headers.set("authorization", `Bearer ${secret}`);
  }

  metadata(): Metadata {
    return this.headers.clone();
  }

  /** A connection of its own: on a shared one, a burst of cancelled calls would reset a session's stream. */
  open(address: string): Client {
    const host = this.serverName ?? address.replace(/^\[|\]?:\d+$/g, "");
    const secured =
      this.context &&
      credentials.createFromSecureContext(this.context, {
        checkServerIdentity: (_, cert) => checkServerIdentity(host, cert),
      });
    return new Client(`dns:${address}`, secured ?? credentials.createInsecure(), {
      "grpc.use_local_subchannel_pool": 1,
      "grpc.enable_retries": 0,
      "grpc.enable_channelz": 0,
      "grpc.service_config_disable_resolution": 1,
      "grpc.max_receive_message_length": MAX_MESSAGE_BYTES,
      // grpc-js always announces a server name, and Node warns on standard error if that is an IP address.
      "grpc.ssl_target_name_override": isIP(host) ? "ip.invalid" : host,
    });
  }
}

/** The error of a call that ended with this status, with `otherwise` as its reason if the coordinator gave none. */
export function statusError(address: string, ended: StatusObject, otherwise: Reason): LockError {
  const [reason] = ended.metadata.get(REASON_TRAILER);
  if (typeof reason === "string") return new LockError(decodeReason(reason), ended.details);
  const detail = ended.details.replace(/^No connection established\. Last error: |\.? Resolution note: *$/g, "");
  const what = otherwise === "UNREACHABLE" ? "can't reach" : "lost the stream to";
  return new LockError(otherwise, `${what} the coordinator at ${address} (${detail.trim() || status[ended.code]})`);
}
