import { distance } from "fastest-levenshtein";
import { isRecord, type JsonObject } from "../base/json.ts";
import { select } from "../scenarios/condition.ts";
import type { Edits } from "../scenarios/fault-schema.ts";

/** A path that ends in `.name`, `['name']` or `..name`, in its parts. */
function split(path: string) {
  const [, owner, , quoted] = /^(.*[^.])\[(['"])([^'"\\]+)\2\]$/s.exec(path) ?? [];
  if (owner && quoted) return { parent: owner, key: quoted, direct: true };
  const [, parent = "", dots, key = ""] = /^(.*?)(\.\.?)(\w+)$/s.exec(path) ?? [];
  return { parent, key, direct: dots === "." };
}

/** Each object that holds the field at the end of a path, whether or not the field is there yet. */
function owners(path: string, root: unknown): JsonObject[] {
  const { parent, key, direct } = split(path);
  const parents = select(parent, root).filter(isRecord);
  if (direct) return parents;
  const all = [...parents, ...select(`${parent}..*`, root).filter(isRecord)];
  return all.filter((owner) => Object.hasOwn(owner, key));
}

const isTypoIn = (owner: JsonObject, key: string) =>
  !Object.hasOwn(owner, key) &&
  Object.keys(owner).some((known) => distance(known, key) <= Math.min(2, key.length / 3));

const put = (owner: JsonObject, key: string, value: unknown) =>
  Object.defineProperty(owner, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });

/** The values at a path, made where a name is missing. An item of a list is never made up. */
function madeAt(path: string, root: unknown, empty: () => unknown = () => ({})): unknown[] {
  const { parent, key, direct } = split(path);
  if (!direct) return select(path, root);
  return madeAt(parent, root).flatMap((owner) => {
    if (!isRecord(owner) || isTypoIn(owner, key)) return [];
    if (!Object.hasOwn(owner, key) || owner[key] === null) put(owner, key, empty());
    return [owner[key]];
  });
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);

/** The lists at a path that have the index. One is made only for an item that can be its first. */
function listsAt(path: string, at: number | undefined, roots: unknown[]): unknown[][] {
  const found = roots.flatMap((root) => select(path, root)).filter(isList);
  if (found.length > 0 || at) return found.filter(({ length }) => Math.abs(at ?? 0) <= length);
  return roots.flatMap((root) => madeAt(path, root, () => [])).filter(isList);
}

/** An insertion, as a trace names it among the edits that missed. */
export const insertionName = ({ into, at }: { into: string; at?: number }) =>
  `insert into ${into}${at === undefined ? "" : ` at ${at}`}`;

/** Copies of JSON values after `remove`, `set` and `insert`, and the edits that matched in none. */
export function edit<T>(originals: T[], { set = {}, remove = [], insert = [] }: Edits) {
  const missed: string[] = [];
  if (remove.length + Object.keys(set).length + insert.length === 0) {
    return { values: originals, missed };
  }
  // One by one, since the events of a stream share objects.
  const values = originals.map((original) => structuredClone(original));
  const ownersOf = (path: string) => values.flatMap((value) => owners(path, value));

  const removals = remove.map((path) => {
    const { key } = split(path);
    return { path, key, from: ownersOf(path).filter((owner) => Object.hasOwn(owner, key)) };
  });
  for (const { path, key, from } of removals) {
    if (from.length === 0) missed.push(`remove ${path}`);
    for (const owner of from) delete owner[key];
  }
  for (const [path, field] of Object.entries(set)) {
    const { parent, key, direct } = split(path);
    let targets = ownersOf(path);
    if (targets.length === 0 && direct) {
      targets = values.flatMap((value) => madeAt(parent, value)).filter(isRecord);
    }
    if (targets.length === 0) missed.push(`set ${path}`);
    for (const owner of targets) put(owner, key, structuredClone(field));
  }
  for (const insertion of insert) {
    const { into, at, value } = insertion;
    const lists = listsAt(into, at, values);
    if (lists.length === 0) missed.push(insertionName(insertion));
    for (const list of lists) list.splice(at ?? list.length, 0, structuredClone(value));
  }
  return { values, missed };
}
