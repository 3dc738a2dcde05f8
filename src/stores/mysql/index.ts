import { openLeasedStore } from "../leased/store.js";
import { showAddress } from "../leased/url.js";
import type { Store, StoreOptions } from "../store.js";
import { MysqlDriver } from "./driver.js";
import { parseMysqlUrl } from "./url.js";

export async function openMysqlStore(url: string, options: StoreOptions): Promise<Store> {
  const target = parseMysqlUrl(url, options.password);
  return openLeasedStore(new MysqlDriver(target, options), options, `MySQL at ${showAddress(target.address)}`);
}
