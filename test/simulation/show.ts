// Messages as they read in a trace.
import type { Acquire, Event, Request, Response } from "../../clients/typescript/src/protocol/messages.js";

export function showRequest({ open, resume, commands }: Request): string {
  const parts = commands.map((each) => (each.kind === "acquire" ? showAcquire(each) : `${each.kind} #${each.claimId}`));
  if (open) parts.push(`open, ttl ${open.ttlMs}${open.resumable ? ", resumable" : ""}`);
  if (resume) parts.push(`resume ${resume.epoch} [${resume.claims.map((c) => `#${c.acquire.claimId} ${c.state}`)}]`);
  return parts.join("; ") || "heartbeat";
}

export function showResponse({ events, received, validForMs }: Response): string {
  return [...events.map(showEvent), `(${validForMs} ms from request ${received})`].join("; ");
}

function showAcquire({ claimId, names, mode, permits, limit, waitMs, maxHoldMs, minHoldMs, brief }: Acquire): string {
  const words = [
    `acquire #${claimId} ${names.join("+")}`,
    limit ? `${permits} of ${limit}` : mode,
    waitMs !== undefined && `wait ${waitMs}`,
    maxHoldMs && `max ${maxHoldMs}`,
    minHoldMs && `min ${minHoldMs}`,
    brief && "brief",
  ];
  return words.filter(Boolean).join(" ");
}

function showEvent(event: Event): string {
  const words = [
    event.kind,
    "claimId" in event && `#${event.claimId}`,
    "fence" in event && `fence ${event.fence}`,
    "reason" in event && event.reason,
  ];
  return words.filter(Boolean).join(" ");
}
