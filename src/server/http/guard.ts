// What keeps another site, working through the user's browser, from reading the dashboard.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import type { X509Certificate } from "node:crypto";

/** On every response. There is no CORS header, and no cookie that a browser would send by itself. */
export const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "cache-control": "no-store",
};

/** A site that points its own name at this address (DNS rebinding) still sends that name as Host. */
export function isOwnHost(request: IncomingMessage, names: readonly string[], certificate?: X509Certificate): boolean {
  const match = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d+)?$/.exec(request.headers.host?.toLowerCase() ?? "");
  const host = match?.[1] ?? match?.[2];
  if (host === undefined) return false;
  if (isIP(host) || ["localhost", hostname().toLowerCase(), ...names].includes(host)) return true;
  return certificate?.checkHost(host) !== undefined;
}

/** Browsers say where a request came from; other clients say nothing. */
export function isFromAnotherSite({ headers }: IncomingMessage): boolean {
  return !["same-origin", "none"].includes(headers["sec-fetch-site"] ?? "none");
}

/** Takes names with commas or spaces between them, and a port or not. */
export function parseHostNames(text = ""): string[] {
  const names = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return names.map((name) => {
    const host = /^([\w.-]+?)\.?(?::\d+)?$/.exec(name)?.[1];
    if (host === undefined)
      throw new Error(`--http-host takes names such as locks.example.com, not ${JSON.stringify(name)}`);
    return host;
  });
}
