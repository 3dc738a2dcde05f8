import { encodeName, isEntry, type Layout } from "./layout.js";
import { getAllChildren, readAll, type Ask } from "./requests.js";

const FOLDERS_PER_READ = 250;

export interface Visit {
  readonly path: string;
  /** Undefined until it has been read. */
  children?: readonly string[];
}

/**
 * Yields `start` and the wanted folders below it, each before its sub-folders and in the order of their paths' segments.
 * It reads many folders at a time, whatever the shape of the tree.
 */
export async function* walk(
  read: Ask,
  start: string,
  wanted: (path: string) => boolean,
): AsyncGenerator<Required<Visit>> {
  const stack: Visit[] = [{ path: start }];
  while (stack.length > 0) {
    const top = stack.splice(-FOLDERS_PER_READ);
    const unread = top.filter(({ children }) => !children).map(({ path }) => path);
    const found = (await readAll(read, getAllChildren, unread)).values();
    for (const visit of top) {
      if (!visit.children) {
        const children = found.next().value;
        visit.children = typeof children === "object" ? children : [];
        const below = visit.children.filter((child) => !isEntry(child) && wanted(`${visit.path}/${child}`));
        for (const child of below.sort().reverse()) stack.push({ path: `${visit.path}/${child}` });
      }
      stack.push(visit);
    }
    for (let visit = stack.at(-1); visit?.children; visit = stack.at(-1)) {
      stack.pop();
      yield { path: visit.path, children: visit.children };
    }
  }
}

/** `Store.list`, in the order of `walk`. */
export async function listNames(
  read: Ask,
  layout: Layout,
  prefix: string,
  after: string,
  limit: number,
): Promise<string[]> {
  const cut = prefix.lastIndexOf("/");
  const start = cut < 0 ? layout.root : layout.folder(prefix.slice(0, cut));
  const last = after === "" ? "" : orderOf(`${layout.root}/${encodeName(after)}`);
  const partial = cut < prefix.length - 1;
  const wanted = (path: string): boolean => {
    const order = orderOf(path);
    if (path === layout.meta || (order < last && !last.startsWith(`${order}\0`))) return false;
    return !partial || (layout.nameAt(path)?.startsWith(prefix) ?? false);
  };

  const names: string[] = [];
  for await (const { path, children } of walk(read, start, wanted)) {
    if (names.length >= limit) break;
    const name = path !== start && orderOf(path) > last && children.some(isEntry) && layout.nameAt(path);
    if (name) names.push(name);
  }
  return names;
}

/** A key that sorts paths segment by segment. */
function orderOf(path: string): string {
  return path.replaceAll("/", "\0");
}
