/* global document, location, window */
import { byId, setText } from "./dom.js";
import { showLocks, showOverview, showQueue, showState } from "./panels.js";

/** @import { Inspection, LockPage } from "../../../../clients/typescript/src/protocol/messages.js" */
/** @import { Overview } from "../views.js" */

const REFRESH_MS = 2000;
const TYPING_MS = 150;
const TIMEOUT_MS = 10_000;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const search = /** @type {HTMLInputElement} */ (byId("search"));
const keyField = /** @type {HTMLInputElement} */ (byId("key"));

/** The tokens that led to the page of locks being shown. */
let pages = [""];
let nextPage = "";
/** Aborts the refresh that is running or waiting. */
let round = new AbortController();

/** @type {<T>(path: string, query: Record<string, string>, signal: AbortSignal) => Promise<T | Error>} */
async function get(path, query, signal) {
  const key = window.sessionStorage.getItem("key");
  try {
    const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, {
      headers: key ? { authorization: `Bearer ${key}` } : {},
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    return response.ok ? await response.json() : new Error((await response.text()).trim(), { cause: response.status });
  } catch {
    return new Error("The coordinator doesn't answer. What is shown is out of date.");
  }
}

/** @type {(signal: AbortSignal) => Promise<void>} */
async function refresh(signal) {
  const name = new URLSearchParams(location.hash.slice(1)).get("lock");
  /** @type {[Overview | Error, LockPage | Error, Inspection | Error | undefined]} */
  const [overview, page, queue] = await Promise.all([
    get("overview", {}, signal),
    get("locks", { prefix: search.value, page: pages.at(-1) ?? "" }, signal),
    name ? get("lock", { name }, signal) : undefined,
  ]);
  if (signal.aborted) return;
  if (overview instanceof Error) return showFailure(overview);
  byId("problem").hidden = byId("sign-in").hidden = true;
  main.hidden = false;
  main.className = "";
  byId("sign-out").hidden = !overview.account;
  setText("sign-out", `Sign out of ${overview.account}`);
  showOverview(overview);
  showLocks(page, overview.nowMs);
  nextPage = page instanceof Error ? "" : page.nextPageToken;
  byId("previous").toggleAttribute("disabled", pages.length === 1);
  byId("next").toggleAttribute("disabled", nextPage === "");
  setText("page", `Page ${pages.length}`);
  byId("queue").hidden = !queue;
  if (name && queue) showQueue(name, queue, overview.nowMs);
  schedule(REFRESH_MS);
}

/** @type {(error: Error) => void} */
function showFailure({ message, cause }) {
  const needsKey = cause === 401 || cause === 403;
  setText("problem", cause === 401 ? "That key is wrong, or was withdrawn." : message);
  byId("problem").hidden = cause === 401 && !window.sessionStorage.getItem("key");
  byId("sign-in").hidden = !needsKey;
  showState(needsKey ? "Signed out" : "No answer", needsKey ? "" : "bad");
  main.className = "stale";
  if (!needsKey) return schedule(REFRESH_MS);
  main.hidden = byId("sign-out").hidden = true;
  keyField.focus();
}

/** @type {(delayMs: number) => void} */
function schedule(delayMs) {
  round.abort();
  const { signal } = (round = new AbortController());
  // A tab that nobody looks at costs the store nothing.
  setTimeout(() => signal.aborted || document.hidden || refresh(signal), delayMs);
}

/** @type {(tokens: string[], delayMs?: number) => void} */
function turnTo(tokens, delayMs = 0) {
  pages = tokens;
  nextPage = "";
  schedule(delayMs);
}

search.addEventListener("input", () => turnTo([""], TYPING_MS));
byId("next").addEventListener("click", () => nextPage && turnTo([...pages, nextPage]));
byId("previous").addEventListener("click", () => pages.length > 1 && turnTo(pages.slice(0, -1)));
byId("queue-close").addEventListener("click", () => (location.hash = ""));
byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  window.sessionStorage.setItem("key", keyField.value.trim());
  keyField.value = "";
  turnTo([""]);
});
byId("sign-out").addEventListener("click", () => {
  window.sessionStorage.clear();
  location.reload();
});
window.addEventListener("hashchange", () => {
  window.scrollTo(0, 0);
  schedule(0);
});
document.addEventListener("visibilitychange", () => schedule(0));
schedule(0);
