import { readFile } from "node:fs/promises";
import type { Log } from "../../stores/store.js";

const POLL_MS = 1000;

/** Paths, by the flag that gave them. */
export type Files = Readonly<Record<string, string | undefined>>;
export type Contents = Readonly<Record<string, Buffer | undefined>>;

/** The error doesn't quote the path: a secret is easily given in place of its file's name. */
export function readSetting(flag: string, path: string): Promise<Buffer> {
  return readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`can't read the file that ${flag} names (${error.code})`);
  });
}

/**
 * A setting that follows its files. They are read again by path and compared by content, because a file watch misses
 * the swap of a symlinked folder, which is how Kubernetes updates a secret.
 */
export class Reloading<T> {
  /** The files can't be used, so `value` is from earlier ones. */
  isStale = false;
  private readonly listeners: ((value: T) => void)[] = [];
  private complaint = "";

  private constructor(
    readonly label: string,
    public value: T,
  ) {}

  /** Rejects if the files can't be used now. It follows them for as long as the process runs. */
  static async load<T>(label: string, files: Files, parse: (contents: Contents) => T, log: Log): Promise<Reloading<T>> {
    let contents = await readAll(files);
    const setting = new Reloading(label, parse(contents));
    const poll = async (): Promise<void> => {
      try {
        const latest = await readAll(files);
        if (setting.isStale || Object.entries(latest).some(([flag, bytes]) => !contents[flag]?.equals(bytes))) {
          setting.accept(parse(latest), log);
          contents = latest;
        }
      } catch (error) {
        setting.reject((error as Error).message, log);
      }
      timer.refresh();
    };
    const timer = setTimeout(() => void poll(), POLL_MS).unref();
    return setting;
  }

  /** Calls the listener now, and after each change. */
  follow(listener: (value: T) => void): void {
    this.listeners.push(listener);
    listener(this.value);
  }

  private accept(value: T, log: Log): void {
    this.value = value;
    this.isStale = false;
    for (const listener of this.listeners) listener(value);
    log.info(`reloaded the ${this.label}`);
  }

  private reject(complaint: string, log: Log): void {
    if (!this.isStale || complaint !== this.complaint) log.error(`keeping the old ${this.label}: ${complaint}`);
    this.isStale = true;
    this.complaint = complaint;
  }
}

async function readAll(files: Files): Promise<Record<string, Buffer>> {
  const contents: Record<string, Buffer> = {};
  for (const [flag, path] of Object.entries(files))
    if (path !== undefined) contents[flag] = await readSetting(flag, path);
  return contents;
}
