import { createPrivateKey, X509Certificate } from "node:crypto";
import { createSecureContext } from "node:tls";
import type { Log } from "../../stores/store.js";
import { Keyring } from "./keyring.js";
import { parseKeysFile } from "./keys-file.js";
import { Reloading, type Contents } from "./reloading.js";

export interface SecurityFiles {
  readonly tlsCertFile?: string | undefined;
  readonly tlsKeyFile?: string | undefined;
  readonly clientCaFile?: string | undefined;
  readonly keysFile?: string | undefined;
}

export interface Tls {
  /** With `ca`, clients must show a certificate that it signed. */
  readonly context: { readonly cert: Buffer; readonly key: Buffer; readonly ca: Buffer | undefined };
  readonly certificate: X509Certificate;
}

/** What guards both ports. */
export interface Security {
  readonly keyring: Keyring;
  readonly tls: Reloading<Tls> | undefined;
  readonly settings: readonly Pick<Reloading<unknown>, "label" | "isStale">[];
}

export function noSecurity(): Security {
  return { keyring: new Keyring(), tls: undefined, settings: [] };
}

export async function loadSecurity(files: SecurityFiles, log: Log): Promise<Security> {
  const [tls, keyring] = [await loadTls(files, log), new Keyring()];
  const settings: Security["settings"][number][] = tls ? [tls] : [];
  if (files.keysFile !== undefined) {
    const parse = (contents: Contents): ReturnType<typeof parseKeysFile> =>
      explained("--keys-file", () => parseKeysFile(contents["--keys-file"] as Buffer));
    const keys = await Reloading.load("keys", { "--keys-file": files.keysFile }, parse, log);
    keys.follow((file) => keyring.replace(file.keys));
    settings.push(keys);
  }
  return { keyring, tls, settings };
}

async function loadTls(files: SecurityFiles, log: Log): Promise<Reloading<Tls> | undefined> {
  const { tlsCertFile, tlsKeyFile, clientCaFile } = files;
  if ((tlsCertFile ?? tlsKeyFile ?? clientCaFile) === undefined) return undefined;
  if (tlsCertFile === undefined || tlsKeyFile === undefined)
    throw new Error("TLS needs both --tls-cert-file and --tls-key-file");
  const paths = { "--tls-cert-file": tlsCertFile, "--tls-key-file": tlsKeyFile, "--client-ca-file": clientCaFile };
  return Reloading.load("certificates", paths, parseTls, log);
}

function parseTls(contents: Contents): Tls {
  const cert = contents["--tls-cert-file"] as Buffer;
  const key = contents["--tls-key-file"] as Buffer;
  const ca = contents["--client-ca-file"];
  const certificate = explained("--tls-cert-file holds no PEM certificate", () => new X509Certificate(cert));
  const privateKey = explained("--tls-key-file holds no PEM key without a passphrase", () =>
    createPrivateKey({ key, passphrase: "" }),
  );
  if (!certificate.checkPrivateKey(privateKey))
    throw new Error("the key in --tls-key-file doesn't belong to the first certificate in --tls-cert-file");
  // OpenSSL takes a file with no certificate in it as trusting nobody.
  if (ca) explained("--client-ca-file holds no PEM certificate", () => new X509Certificate(ca.toString()));
  explained("--tls-cert-file can't be used", () => createSecureContext({ cert, key, ca }));
  return { context: { cert, key, ca }, certificate };
}

function explained<T>(problem: string, parse: () => T): T {
  try {
    return parse();
  } catch (cause) {
    throw new Error(`${problem}: ${(cause as Error).message}`, { cause });
  }
}
