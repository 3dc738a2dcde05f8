import { basename, join } from "node:path";
import { ROOT } from "../support/scratch.js";

const PYTHON = [join(ROOT, "clients/python/build/python"), join(ROOT, "test/conformance/adapters/adapter.py")];

const COMMANDS = {
  typescript: [process.execPath, "--import", "tsx", join(ROOT, "test/conformance/adapters/typescript.ts")],
  python: [...PYTHON, "threads"],
  "python-async": [...PYTHON, "tasks"],
  go: [join(ROOT, "clients/go/build/adapter")],
  java: [join(ROOT, "clients/java/build/adapter")],
};

export interface Client {
  readonly name: string;
  readonly command: string[];
}

/** The clients that the variable CLIENTS names, or gives the adapters of. By default all of ours. */
export const CLIENTS: Client[] = (process.env.CLIENTS?.trim() || Object.keys(COMMANDS).join())
  .split(",")
  .map((word) => word.trim())
  .map((word) => ({ name: basename(word), command: COMMANDS[word] ?? [word] }));
