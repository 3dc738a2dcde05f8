/** A real store server, started for tests on a free loopback port. */
export interface Backend {
  /** What a coordinator dials, and so what a Proxy can stand in front of. */
  readonly port: number;
  /** The `--store` URL of a new, empty store on this server. It holds `127.0.0.1:<port>` once. */
  freshUrl(): Promise<string>;
  /** The entries and idle names still in that store, read with the server's own protocol. */
  leftovers(url: string): Promise<string[]>;
  /** Deletes an entry as an operator would by hand, given the path that `inspect` shows. */
  deleteByHand(url: string, path: string): Promise<void>;
  /** Kills the server with SIGKILL, and keeps its data. */
  kill(): Promise<void>;
  /** Starts it again, on the same port and data. */
  start(): Promise<void>;
  signal(signal: "SIGSTOP" | "SIGCONT"): void;
  stop(): Promise<void>;
}
