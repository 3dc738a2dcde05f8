import { execFileSync } from "node:child_process";
import { createHash, randomBytes } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "./scratch.js";

/** A new authority, and its certificates for a server (localhost and 127.0.0.1) and a client. Keys are PKCS#8. */
export function makeCertificates() {
  const dir = scratchDir("tls");
  const issue = (name: string, subject: string, extensions: string[], signer: string[] = []) => {
    const [certFile, keyFile] = [join(dir, `${name}.crt`), join(dir, `${name}.key`)];
    const newKey = "req -x509 -config /dev/null -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2".split(" ");
    const added = extensions.flatMap((extension) => ["-addext", extension]);
    const args = [...newKey, "-subj", `/CN=${subject}`, "-out", certFile, "-keyout", keyFile, ...added, ...signer];
    execFileSync("openssl", args, { stdio: "pipe" });
    return { certFile, keyFile, cert: readFileSync(certFile, "utf8"), key: readFileSync(keyFile, "utf8") };
  };
  const authority = ["basicConstraints=critical,CA:TRUE", "keyUsage=critical,keyCertSign"];
  const ca = issue("ca", `Tenure test CA ${randomBytes(4).toString("hex")}`, authority);
  const signer = ["-CA", ca.certFile, "-CAkey", ca.keyFile];
  const names = "subjectAltName=DNS:localhost,IP:127.0.0.1";
  const server = issue("server", "localhost", [names, "extendedKeyUsage=serverAuth"], signer);
  const client = issue("client", "client", ["extendedKeyUsage=clientAuth"], signer);
  /** For `tenure serve`. */
  const args = ["--tls-cert-file", server.certFile, "--tls-key-file", server.keyFile];
  return { ca, server, client, args, mutualArgs: [...args, "--client-ca-file", ca.certFile] };
}

export type Rights = Partial<Record<"read" | "lock" | "revoke", string[]>>;

export const ALL_RIGHTS: Rights = { read: [""], lock: [""], revoke: [""] };

/** A keys file with these keys, by name. `rewrite` replaces its content; a name keeps its secret. */
export function makeKeys(rights: Record<string, Rights>) {
  const file = join(scratchDir("keys"), "keys.json");
  const secrets: Record<string, string> = {};
  const rewrite = (latest: Record<string, Rights>) => {
    const keys = Object.entries(latest).map(([name, each]) => {
      secrets[name] ??= randomBytes(24).toString("hex");
      return { name, sha256: createHash("sha256").update(secrets[name]).digest("hex"), ...each };
    });
    writeFileSync(`${file}.new`, JSON.stringify({ keys }, null, 2));
    renameSync(`${file}.new`, file);
  };
  rewrite(rights);
  return { file, secrets, rewrite, args: ["--keys-file", file] };
}
