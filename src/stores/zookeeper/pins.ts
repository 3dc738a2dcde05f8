import type { Located } from "../store.js";
import type { Context } from "./context.js";
import { entryPath, type Layout } from "./layout.js";
import { Code, create, getAllData, getChildren, Mode, multi, readAll, refusal, remove, type Op } from "./requests.js";
import type { StandingSession } from "./standing.js";

const RECORD = /^([\w.]+)@(\d+)@([^@]+)@/;

/**
 * The index of entries that have no anchor, written with each. It is sequential so that the record of a pin that has
 * gone never stands in the way of a new one.
 */
export function pinRecord(layout: Layout, { name, id, place }: Located): Op {
  return create(`${layout.pins}/${id}@${place}@${encodeURIComponent(name)}@`, "", Mode.SEQUENTIAL);
}

/** Also deletes the records of pins that have gone, however they went. */
export async function listPins({ layout, acl }: Context, session: StandingSession): Promise<Located[]> {
  const { code, value: children = [] } = await session.read(getChildren(layout.pins));
  if (code === Code.NO_NODE) await session.ask(multi([create(layout.pins, "")], acl));
  else if (code !== Code.OK) throw new Error(refusal(layout.pins, code));

  const records = children.flatMap((child) => {
    const [, id, place, name] = RECORD.exec(child) ?? [];
    if (!id || !name) return [];
    const pin = { name: decodeURIComponent(name), id, place: Number(place) };
    return [{ child, pin, path: entryPath(layout.folder(pin.name), pin) }];
  });
  const nodes = await readAll(
    session.read,
    getAllData,
    records.map(({ path }) => path),
  );
  const pins = new Map<string, Located>();
  const deletes: Promise<unknown>[] = [];
  records.forEach(({ child, pin, path }, index) => {
    if (nodes[index] !== Code.NO_NODE) pins.set(path, pin);
    else deletes.push(session.ask(multi([remove(`${layout.pins}/${child}`)], acl)));
  });
  await Promise.all(deletes);
  return [...pins.values()];
}
