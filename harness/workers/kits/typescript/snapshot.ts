import { setTimeout as sleep } from "node:timers/promises";

/** What a caller could read, by its path, such as `result.steps[2].finishReason`. */
export type Snapshot = Record<string, string | number | boolean | null | { error: string }>;

// The Python kit keeps to the same limits.
const MOST_VALUES = 1500;
const MOST_DEPTH = 10;
const MOST_CHARACTERS = 300;
/** Of a list, since how a run ended is at its end. */
const LAST_ITEMS = 3;
/** A promise that has not resolved by then is left out. */
const PROMISE_WAIT_MS = 20;

/** Objects that say how the run was set up or what it cost, and not how it went. */
const SETUP =
  /^(.*agent|model|client|tools|.*schema|request.*|.*config|.*options|.*headers|.*usage.*|.*span|.*controller|.*aliases|processor.*|logger|performance)$/i;
/** Reading such a getter opens a stream. */
const OPENS_STREAM = /stream$|iterator/i;

type Entry = [path: string, value: unknown];

function publicNames(object: object): string[] {
  const names = Object.keys(object);
  if (object instanceof Error) names.push("cause", "errors");
  let prototype = Reflect.getPrototypeOf(object);
  for (
    ;
    prototype && prototype !== Object.prototype;
    prototype = Reflect.getPrototypeOf(prototype)
  ) {
    const described = Object.entries(Object.getOwnPropertyDescriptors(prototype));
    names.push(...described.flatMap(([name, property]) => (property.get ? name : [])));
  }
  return [...new Set(names)].filter((name) => !name.startsWith("_") && !OPENS_STREAM.test(name));
}

function childrenOf(path: string, object: object): Entry[] {
  if (Array.isArray(object)) {
    const first = Math.max(0, object.length - LAST_ITEMS);
    return object
      .slice(first)
      .map((item, at): Entry => [`${path}[${first + at}]`, item])
      .reverse();
  }
  const source = object instanceof Map ? (Object.fromEntries(object) as object) : object;
  return publicNames(source).flatMap((name): Entry[] => {
    try {
      const value: unknown = Reflect.get(source, name);
      if (typeof value === "object" && SETUP.test(name)) {
        if (value instanceof Promise) value.catch(() => undefined);
        return [];
      }
      return [[path ? `${path}.${name}` : name, value]];
    } catch {
      // A getter that throws has nothing to show.
      return [];
    }
  });
}

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof value === "object" &&
  value !== null &&
  "then" in value &&
  typeof value.then === "function";

/** Entries with each promise replaced by its value, or by the error that it rejects with. */
async function resolved(entries: Entry[]): Promise<Entry[]> {
  if (!entries.some(([, value]) => isPromise(value))) return entries;
  const late = sleep(PROMISE_WAIT_MS);
  const asError = (reason: unknown) =>
    reason instanceof Error ? reason : new Error(String(reason));
  return Promise.all(
    entries.map(async ([path, value]): Promise<Entry> => {
      return [path, await Promise.race([value, late]).catch(asError)];
    }),
  );
}

/** The public fields of some objects, nearest first. It only copies, and judges nothing. */
export async function snapshot(roots: object): Promise<Snapshot> {
  const found: Snapshot = {};
  const seen = new Set<object>();
  let left = MOST_VALUES;
  let level = roots instanceof Error ? childrenOf("", roots) : Object.entries(roots);
  for (let depth = 0; depth < MOST_DEPTH && level.length > 0; depth++) {
    const next: Entry[] = [];
    for (const [path, value] of await resolved(level)) {
      if (left-- <= 0) break;
      if (typeof value === "string") {
        if (value !== "") found[path] = value.slice(0, MOST_CHARACTERS);
      } else if (typeof value === "boolean" || Number.isFinite(value)) {
        found[path] = value as boolean | number;
      } else if (value === null || value === undefined) {
        // A missing value matters only where a reason should have been.
        if (/reason$/i.test(path)) found[path] = null;
      } else if (typeof value === "object" && !seen.has(value) && !ArrayBuffer.isView(value)) {
        seen.add(value);
        if (value instanceof Error) {
          found[path] = { error: `${value.name}: ${value.message}`.slice(0, MOST_CHARACTERS) };
        }
        next.push(...childrenOf(path, value));
      }
    }
    level = next;
  }
  for (const [, value] of level) if (value instanceof Promise) value.catch(() => undefined);
  return found;
}
