import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { LockError } from "../../../clients/typescript/src/protocol/errors.js";
import type { Asker } from "../queries/queries.js";
import type { Serving } from "../serve.js";
import type { Activity } from "./activity.js";
import type { Metrics } from "./metrics.js";
import type { Overview } from "./views.js";

const PAGE_DIR = new URL("page/", import.meta.url);
const PAGE_SIZE = 25;
const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
};

export interface Reply {
  readonly status: number;
  readonly type: string;
  readonly body: string | Buffer;
}

export interface Routes {
  readiness(): Reply;
  /** The dashboard's own files, which hold no data: the page has to load before it can ask for a key. */
  readonly files: ReadonlyMap<string, Reply>;
  readonly data: ReadonlyMap<string, (asker: Asker, query: URLSearchParams) => Promise<Reply>>;
}

export interface Sources {
  readonly serving: Serving;
  readonly metrics: Metrics;
  readonly activity: Activity;
  /** Never its URL, which may hold a password. */
  readonly storeKind: string;
}

export function text(status: number, line: string): Reply {
  return { status, type: "text/plain; charset=utf-8", body: `${line}\n` };
}

function json(value: unknown): Reply {
  const body = JSON.stringify(value, (_key, each: unknown) => (typeof each === "bigint" ? String(each) : each));
  return { status: 200, type: "application/json; charset=utf-8", body };
}

export function routes(sources: Sources): Routes {
  const { coordinator, queries } = sources.serving;
  const { registry } = sources.metrics;
  const readiness = (): Reply =>
    coordinator.isReady
      ? text(200, "ready")
      : text(503, coordinator.isDraining ? "draining" : "the store is unavailable");
  const data: Record<string, (asker: Asker, query: URLSearchParams) => Promise<Reply>> = {
    "/metrics": async () => ({ status: 200, type: registry.contentType, body: await registry.metrics() }),
    "/api/overview": async (asker) => json(await queries.scan(asker, () => overview(sources, asker))),
    "/api/locks": async (asker, query) =>
      json(await queries.list(asker, query.get("prefix") ?? "", PAGE_SIZE, query.get("page") ?? "")),
    "/api/lock": async (asker, query) => json(await queries.inspect(asker, query.get("name") ?? "")),
  };
  return {
    readiness,
    files: pageFiles(),
    data: new Map(Object.entries(data)),
  };
}

function pageFiles(): Map<string, Reply> {
  const files = new Map<string, Reply>();
  for (const file of readdirSync(PAGE_DIR)) {
    const type = TYPES[extname(file)];
    const path = file === "index.html" ? "/" : `/${file}`;
    if (type) files.set(path, { status: 200, type, body: readFileSync(new URL(file, PAGE_DIR)) });
  }
  return files;
}

function overview({ serving, activity, storeKind }: Sources, { caller }: Asker): Overview {
  if (caller.readableWithin("").length === 0)
    throw new LockError("PERMISSION_DENIED", "this API key may not read any name");
  const { coordinator, gateway } = serving;
  return {
    coordinator: serving.name,
    account: caller.account,
    nowMs: Date.now(),
    isDraining: coordinator.isDraining,
    store: {
      kind: storeKind,
      id: gateway.id,
      isHealthy: gateway.isHealthy,
      vouchedMs: Math.max(0, gateway.vouchedUntil() - performance.now()),
      backlog: gateway.backlog,
      commitMs: activity.commitMs,
    },
    counts: coordinator.counts,
    ...activity.rank(coordinator.claims(), (name) => caller.may("read", name)),
  };
}
