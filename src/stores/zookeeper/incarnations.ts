import { getData, type Ask } from "./requests.js";

/**
 * Tells without a read that a busy folder hasn't been removed and made anew, which would start its numbers again.
 *
 * It keeps a watch on the connection that carries the appends, and a server sends a watch's event ahead of the reply to
 * any later write. The watch goes with the folder, so it is only for those that are removed when idle.
 */
export class Incarnations {
  private readonly watched = new Map<string, { createdZxid: number }>();

  constructor(private readonly ask: Ask) {}

  /** The zxid that made a folder which has stood through every reply so far, or 0 if that isn't known. */
  of(path: string): number {
    return this.watched.get(path)?.createdZxid ?? 0;
  }

  watch(path: string): void {
    if (this.watched.has(path)) return;
    // An event can beat the reply, so the watch is listed first.
    const watch = { createdZxid: 0 };
    this.watched.set(path, watch);
    const settle = (createdZxid = 0): void => {
      watch.createdZxid = createdZxid;
      if (createdZxid === 0) this.watched.delete(path);
    };
    this.ask(getData(path, true)).then(
      ({ value }) => settle(value?.createdZxid),
      () => settle(),
    );
  }

  notified(path: string): void {
    this.watched.delete(path);
  }

  /** The server forgets a connection's watches with it. */
  reconnected(): void {
    this.watched.clear();
  }
}
