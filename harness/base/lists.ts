import { once } from "./once.ts";

/** Items by their key, in the order of each key's first item. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The same groups, without their keys. */
export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  return [...groupBy(items, keyOf).values()];
}

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

export const sum = (values: readonly number[]) => values.reduce((total, n) => total + n, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;

const listFormat = once(() => new Intl.ListFormat("en-GB"));

/** Such as "a, b and c". */
export const inWords = (items: readonly string[]) => listFormat().format(items);
