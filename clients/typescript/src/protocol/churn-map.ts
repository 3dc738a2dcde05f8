const MIN_DELETES = 64;
/** A larger map outgrows its table too seldom to matter, and would take long to copy. */
const MAX_COPIED = 4096;

/**
 * A long-lived map of short-lived values, such as claims.
 *
 * V8 links each table that a Map outgrows to the next, and leaves its values in it. Once one such table is in the old
 * generation, every later table and value is promoted too, which halves throughput. A fresh Map cuts that chain.
 */
export class ChurnMap<Key, Value> {
  private map = new Map<Key, Value>();
  private deletes = 0;

  get size(): number {
    return this.map.size;
  }

  get(key: Key): Value | undefined {
    return this.map.get(key);
  }

  set(key: Key, value: Value): void {
    this.map.set(key, value);
  }

  delete(key: Key): void {
    const { map } = this;
    map.delete(key);
    if (++this.deletes < MIN_DELETES + 8 * map.size || map.size > MAX_COPIED) return;
    this.map = new Map(map);
    this.deletes = 0;
  }

  /** A snapshot, so the map may change while it is walked. */
  keys(): Key[] {
    return [...this.map.keys()];
  }

  /** A snapshot, as `keys` is. */
  values(): Value[] {
    return [...this.map.values()];
  }
}
