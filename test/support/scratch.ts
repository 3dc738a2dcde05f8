import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The Makefile's CACHE. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "tenure");
mkdirSync(CACHE, { recursive: true });

const made: string[] = [];
process.on("exit", () => made.forEach((dir) => rmSync(dir, { recursive: true, force: true, maxRetries: 3 })));

/** A new folder, removed when this process exits. */
export function scratchDir(label: string): string {
  made.push(mkdtempSync(join(tmpdir(), `tenure-${label}-`)));
  return made.at(-1)!;
}
