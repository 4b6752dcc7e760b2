import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { cacheRoot } from "../../harness/base/paths.ts";
import { folderWith } from "./files.ts";

const usual = cacheRoot();

/** A cache folder with nothing installed. It shares the built-in files, which are slow to parse. */
export function cacheWithoutInstalls(): string {
  const cache = folderWith();
  for (const name of ["scenarios", "manifests"]) {
    mkdirSync(join(usual, name), { recursive: true });
    symlinkSync(join(usual, name), join(cache, name));
  }
  return cache;
}
