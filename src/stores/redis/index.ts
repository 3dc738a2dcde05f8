import { openLeasedStore } from "../leased/store.js";
import { showAddress } from "../leased/url.js";
import type { Store, StoreOptions } from "../store.js";
import { RedisDriver } from "./driver.js";
import { parseRedisUrl } from "./url.js";

export async function openRedisStore(url: string, options: StoreOptions): Promise<Store> {
  const target = parseRedisUrl(url, options.password);
  const where = `Redis ${target.sentinel ? "through" : "at"} ${target.addresses.map(showAddress).join(",")}`;
  return openLeasedStore(new RedisDriver(target, options), options, where, target.id);
}
