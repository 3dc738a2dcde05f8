/** Runs a few tasks at a time, taking its callers in turn, and starts one for each turn of the event loop. */
export class Lane {
  private readonly waiting = new Map<string, (() => Promise<void>)[]>();
  private running = 0;
  private isDue = false;

  constructor(private readonly width: number) {}

  run<T>(caller: string, task: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.getOrInsert(caller, []).push(() => task().then(resolve, reject));
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.isDue || this.running === this.width || this.waiting.size === 0) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      this.start();
      this.schedule();
    });
  }

  private start(): void {
    const [first] = this.waiting;
    if (!first) return;
    const [caller, tasks] = first;
    const task = tasks.shift();
    this.waiting.delete(caller);
    if (tasks.length > 0) this.waiting.set(caller, tasks);
    this.running++;
    void task?.().then(() => {
      this.running--;
      this.schedule();
    });
  }
}
