import { readFileSync } from "node:fs";
import type { Command } from "commander";
import type { Credentials } from "../../clients/typescript/src/index.js";
import { EXIT, Failure } from "./exit.js";
import { flag } from "./options.js";

export interface ConnectionFlags {
  readonly server: string;
  readonly tls?: boolean;
  readonly tlsCa?: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly tlsServerName?: string;
  readonly apiKeyFile?: string;
}

const DEFAULT_SERVER = "127.0.0.1:7420";

/** Adds the flags that every client command takes. */
export function withConnectionFlags(command: Command): Command {
  return command
    .optionsGroup("Connection:")
    .addOption(
      flag("--server <host:port,...>", "coordinators that share a store").default(DEFAULT_SERVER, DEFAULT_SERVER),
    )
    .addOption(flag("--tls", "use TLS; any --tls-* flag implies it"))
    .addOption(flag("--tls-ca <file>", "trust these authorities, not the usual public ones"))
    .addOption(flag("--tls-cert <file>", "this client's certificate, for mutual TLS"))
    .addOption(flag("--tls-key <file>", "the key of that certificate"))
    .addOption(flag("--tls-server-name <name>", "the name in the coordinator's certificate, if not the one dialled"))
    .addOption(flag("--api-key-file <file>", "read the API key from here, not from TENURE_API_KEY"))
    .optionsGroup("Options:");
}

export function credentials(flags: ConnectionFlags): Credentials {
  if ((flags.tlsCert === undefined) !== (flags.tlsKey === undefined)) {
    throw new Failure(EXIT.usage, "give --tls-cert and --tls-key together");
  }
  const tls = {
    ca: readPem("--tls-ca", flags.tlsCa),
    cert: readPem("--tls-cert", flags.tlsCert),
    key: readPem("--tls-key", flags.tlsKey),
    serverName: flags.tlsServerName?.trim(),
  };
  return {
    tls: (flags.tls || Object.values(tls).some(Boolean)) && tls,
    apiKey: flags.apiKeyFile === undefined ? process.env.TENURE_API_KEY : read("--api-key-file", flags.apiKeyFile),
  };
}

function readPem(option: string, path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  const text = read(option, path);
  if (!text.includes("-----BEGIN ")) throw new Failure(EXIT.usage, `the file given to ${option} is not in PEM form`);
  return text;
}

/** The path stays out of messages, in case the secret itself was given in its place. */
function read(option: string, path: string): string {
  let text: string;
  try {
    text = readFileSync(path, "utf8").trim();
  } catch (error) {
    throw new Failure(EXIT.usage, `can't read the file given to ${option} (${(error as NodeJS.ErrnoException).code})`);
  }
  if (text === "") throw new Failure(EXIT.usage, `the file given to ${option} is empty`);
  return text;
}
