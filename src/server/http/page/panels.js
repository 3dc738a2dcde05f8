import { byId, element, setTable, setText, update, visible } from "./dom.js";

/** @import { EntryInfo, Inspection, LockPage } from "../../../../clients/typescript/src/protocol/messages.js" */
/** @import { Overview } from "../views.js" */

/** @type {(count: number) => string} */
const number = (count) => count.toLocaleString("en");

/** @type {(ms: number) => string} */
function duration(ms) {
  const s = Math.floor(Math.max(0, ms) / 1000);
  if (s < 60) return `${s}s`;
  if (s < 3600) return `${Math.floor(s / 60)}m ${s % 60}s`;
  const h = Math.floor(s / 3600);
  return h < 24 ? `${h}h ${Math.floor(s / 60) % 60}m` : `${Math.floor(h / 24)}d ${h % 24}h`;
}

/** @type {(name: string) => HTMLElement} */
const link = (name) => Object.assign(element("a", "", name), { href: `#${new URLSearchParams({ lock: name })}` });

/** @type {(id: string, figures: [label: string, value: string, className?: string][]) => void} */
function setFigures(id, figures) {
  const items = figures.map(([label, value, className = ""]) =>
    element("div", "", element("dt", "", label), element("dd", className, value)),
  );
  update(byId(id), items);
}

/** @type {(label: string, className: string) => void} */
export function showState(label, className) {
  setText("state", label);
  byId("state").className = `pill ${className}`;
}

/** @type {(overview: Overview) => void} */
export function showOverview({ coordinator, nowMs, isDraining, store, counts, longest, contended, losses }) {
  setText("coordinator", coordinator);
  if (isDraining) showState("Draining", "warn");
  else showState(store.isHealthy ? "Ready" : "Store unavailable", store.isHealthy ? "good" : "bad");
  setFigures("counts", [
    ["Sessions", number(counts.sessions)],
    ["Holders", number(counts.holders)],
    ["Waiters", number(counts.waiters)],
  ]);
  setText("store-kind", store.kind);
  byId("store-kind").title = `Store id ${store.id}`;
  setFigures("store", [
    store.isHealthy ? ["Health", "Good", "good"] : ["Health", "Down", "bad"],
    ["Vouched for", duration(store.vouchedMs)],
    ["Last commit", store.commitMs === undefined ? "–" : `${store.commitMs.toFixed(store.commitMs < 1 ? 2 : 1)} ms`],
    ["Backlog", number(store.backlog)],
  ]);
  setTable(
    "longest",
    { Name: "wide", Holder: "wide", "Held for": "number" },
    longest.map(({ name, owner, heldMs }) => [link(name), owner, duration(heldMs)]),
    "Nothing is held here.",
  );
  setTable(
    "contended",
    { Name: "wide", "Waiting now": "number", "Waited or busy, last 1–2 min": "number" },
    contended.map(({ name, waiters, recent }) => [link(name), number(waiters), number(recent)]),
    "No claim has had to wait lately.",
  );
  setTable(
    "losses",
    { Name: "wide", Owner: "wide", Reason: "", Ago: "number" },
    losses.map(({ name, owner, reason, wasHolder, atMs }) => [
      link(name),
      owner,
      element(
        "span",
        wasHolder ? "bad" : "",
        reason.toLowerCase().replaceAll("_", " ") + (wasHolder ? "" : " (waiter)"),
      ),
      duration(nowMs - atMs),
    ]),
    "No claim has been lost.",
  );
}

/**
 * Only the coordinator that serves a holder knows when it was granted; the others know when it joined the queue.
 * @type {(entry: EntryInfo, isHolder: boolean, nowMs: number) => string}
 */
function age({ heldMs, queuedAtMs }, isHolder, nowMs) {
  if (heldMs !== undefined) return duration(heldMs);
  return queuedAtMs ? `${isHolder ? "≤ " : ""}${duration(nowMs - queuedAtMs)}` : "–";
}

/** @type {(entry: EntryInfo) => string} */
const mode = (entry) => (entry.mode === "semaphore" ? `${entry.permits} of ${entry.limit}` : entry.mode);

/** @type {(page: LockPage | Error, nowMs: number) => void} */
export function showLocks(page, nowMs) {
  const rows = (page instanceof Error ? [] : page.locks).map(({ name, holder, holderCount, waiterCount }) => [
    link(name),
    holder ? holder.owner + (holderCount > 1 ? ` and ${number(holderCount - 1)} more` : "") : "–",
    holder ? mode(holder) : "",
    holder ? age(holder, true, nowMs) : "",
    element("span", waiterCount > 0 ? "pill warn" : "note", number(waiterCount)),
  ]);
  const columns = { Name: "wide", Holder: "wide", Mode: "", "Held for": "number", Waiters: "number" };
  const none =
    page instanceof Error || !page.nextPageToken ? "No locks." : "Only idle names on this page; try the next.";
  setTable("locks", columns, rows, page instanceof Error ? page.message : none);
}

/** @type {(name: string, queue: Inspection | Error, nowMs: number) => void} */
export function showQueue(name, queue, nowMs) {
  const {
    holders = [],
    waiters = [],
    holderCount = 0,
    waiterCount = 0,
    path = "",
  } = queue instanceof Error ? {} : queue;
  /** @type {(entry: EntryInfo, state: Node | string, isHolder: boolean) => (Node | string)[]} */
  const row = (entry, state, isHolder) => [
    state,
    entry.owner + (entry.value && ` · ${entry.value}`),
    mode(entry),
    String(entry.fence),
    entry.coordinator,
    age(entry, isHolder, nowMs),
  ];
  /** @type {(entry: EntryInfo) => HTMLElement} */
  const state = ({ revoked, lingering }) =>
    element("span", revoked ? "pill bad" : "pill good", revoked ? "revoked" : lingering ? "min-hold" : "holds");
  setText("queue-name", name);
  setTable(
    "entries",
    { Place: "", Owner: "wide", Mode: "", Fence: "", Coordinator: "", For: "number" },
    [
      ...holders.map((each) => row(each, state(each), true)),
      ...waiters.map((each, i) => row(each, `waiter ${i + 1}`, false)),
    ],
    queue instanceof Error ? queue.message : "Nobody holds this name or waits for it.",
  );
  const hidden = holderCount + waiterCount - holders.length - waiters.length;
  setText("queue-note", path && `${hidden > 0 ? `${number(hidden)} more are not shown. ` : ""}In the store: ${path}`);
  byId("free").hidden = holders.length === 0;
  setText(
    "free-command",
    `tenure revoke --fence ${holders[0]?.fence} ${name.startsWith("-") ? "-- " : ""}${shellWord(name)}`,
  );
}

/** @type {(word: string) => string} */
function shellWord(word) {
  if (/^[\w./:-]+$/.test(word)) return word;
  if (visible(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  return `$'${word.replace(/['\\]/g, "\\$&")}'`;
}
