/**
 * Keeps to one read of a name at a time, so that many questions about a long queue can't crowd out the store's
 * probes. Callers share the next read, never the one in flight, which may be older than their call.
 */
export class SharedReads<T> {
  private readonly flights = new Map<string, { readonly current: Promise<T>; next?: Promise<T> }>();

  constructor(private readonly read: (name: string) => Promise<T>) {}

  get(name: string): Promise<T> {
    const flight = this.flights.get(name);
    const start = (): Promise<T> => this.start(name);
    return flight ? (flight.next ??= flight.current.then(start, start)) : start();
  }

  private start(name: string): Promise<T> {
    const current = this.read(name);
    this.flights.set(name, { current });
    const land = (): void => {
      if (!this.flights.get(name)?.next) this.flights.delete(name);
    };
    current.then(land, land);
    return current;
  }
}
