import { join } from "node:path";
import { hashLayer, installedVersion } from "../base/code-digest.ts";
import { hashFolder, hashOf } from "../base/hash.ts";
import { projectRoot } from "../base/paths.ts";
import { isBaseline, loadBaseline } from "../compare/baseline.ts";
import type { Comparable } from "../compare/steady.ts";
import { cachedValues } from "../files/cached-values.ts";

/** The layers whose code `loadBaseline` imports. */
export const READING_LAYERS =
  "base input files schema prompt wire workers toolchains results compare".split(" ");

/** To parse the built-in baseline takes longer than a short probe does, so the result is cached. */
export function loadCachedBaseline(folder: string): Comparable {
  const digest = () =>
    hashOf(
      hashFolder(folder),
      READING_LAYERS.map(hashLayer),
      ["yaml", "zod"].map(installedVersion),
    );
  const cache = cachedValues<Comparable>("baselines", digest);
  const baseline = (cache.values.baseline ??= loadBaseline(folder));
  cache.save();
  return baseline;
}

/** The user's baseline, or else Wirebench's own. A checkout may lack that, and is then not compared. */
export function chooseBaseline(folder: string | undefined): Comparable {
  if (folder !== undefined) return loadBaseline(folder);
  const own = join(projectRoot, "baseline");
  return isBaseline(own) ? loadCachedBaseline(own) : { adapters: [], trials: [] };
}
