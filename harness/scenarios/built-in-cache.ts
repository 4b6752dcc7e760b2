import { join } from "node:path";
import { hashLayer, installedVersion } from "../base/code-digest.ts";
import { hashFolder, hashOf } from "../base/hash.ts";
import { harnessRoot } from "../base/paths.ts";
import { cachedValues } from "../files/cached-values.ts";

// To parse and check every built-in scenario takes longer than most commands do, so the result is
// kept in the cache folder. It is named by a digest of the files and of all the code that reads them.

/** This layer and those below it. */
export const READING_LAYERS = "base input files schema prompt wire tools scenarios".split(" ");
const READING_LIBRARIES = ["yaml", "zod", "json-p3", "jsep", "minisearch"];

const digest = () =>
  hashOf(
    hashFolder(join(harnessRoot, "arenas")),
    READING_LAYERS.map(hashLayer),
    READING_LIBRARIES.map(installedVersion),
  );

/** Gives what `read` finds in a file, from an earlier command if there was one. It must be JSON. */
export type Reuse = <Value>(file: string, read: () => Value) => Value;

/** Runs `load`, which must read every built-in file. */
export function withCachedFiles<T>(load: (reuse: Reuse) => T): T {
  const cache = cachedValues<unknown>("scenarios", digest);
  const loaded = load(
    <Value>(file: string, read: () => Value) => (cache.values[file] ??= read()) as Value,
  );
  cache.save();
  return loaded;
}
