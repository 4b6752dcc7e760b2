import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheRoot } from "../base/paths.ts";
import { keepNewest } from "./keep-newest.js";
import { replaceFile } from "./replace-file.ts";

function read<Value>(file: string): Record<string, Value> | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8")) as Record<string, Value>;
  } catch {
    return undefined;
  }
}

function keep(file: string, values: unknown): void {
  try {
    replaceFile(file, JSON.stringify(values), { flush: false });
    keepNewest(dirname(file));
  } catch {
    // With a cache that cannot be written, the next command does the work again.
  }
}

export interface CachedValues<Value> {
  values: Record<string, Value>;
  /** Call it once every value is filled in. */
  save(): void;
}

/**
 * The JSON values that an earlier command left under the same digest, or an empty record to fill.
 * `digest` must cover everything that the values are made from.
 */
export function cachedValues<Value>(folder: string, digest: () => string): CachedValues<Value> {
  const name = digest();
  const file = join(cacheRoot(), folder, `${name}.json`);
  const kept = read<Value>(file);
  const values = kept ?? {};
  return {
    values,
    save() {
      // A file may have been saved while it was being read.
      if (!kept && name === digest()) keep(file, values);
    },
  };
}
