// Plain JavaScript, because the command line needs it before any TypeScript can run.
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

/** Each edit of the source makes a new file in a cache, and checkouts can share one. */
const MOST_KEPT = 20;

/**
 * Removes all but the newest files of a cache folder. Another command may be doing the same.
 * @type {(folder: string) => void}
 */
export function keepNewest(folder) {
  const files = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }));
  for (const { path } of files.sort((a, b) => b.time - a.time).slice(MOST_KEPT)) {
    rmSync(path, { force: true });
  }
}
