export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

const sum = (values: readonly number[]) => values.reduce((total, n) => total + n, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;
