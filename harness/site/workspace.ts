import * as fs from "node:fs";
import { join } from "node:path";
import { cacheRoot, projectRoot } from "../base/paths.ts";

/** All that the site is built from. It imports the lower layers of the harness. */
const SOURCES = [
  "astro.config.mjs",
  "package.json",
  "content",
  "public",
  "schemas",
  "src",
  "harness",
];
const DAY_MS = 24 * 60 * 60 * 1000;

const remove = (path: string) => fs.rmSync(path, { recursive: true, force: true, maxRetries: 5 });

/**
 * A private copy of the site's sources, removed when `work` or the process ends. Astro writes
 * into its root, so two builds cannot share one, and the project's own folder may be read-only.
 */
export async function inWorkspace<T>(
  nodeModules: string,
  work: (root: string) => Promise<T>,
): Promise<T> {
  const parent = join(cacheRoot(), "site");
  fs.mkdirSync(parent, { recursive: true });
  for (const left of fs.readdirSync(parent).map((name) => join(parent, name))) {
    const stats = fs.statSync(left, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > DAY_MS) remove(left);
  }
  const root = fs.realpathSync(fs.mkdtempSync(join(parent, "build-")));
  const clear = () => remove(root);
  process.once("exit", clear);
  try {
    for (const path of SOURCES) {
      fs.cpSync(join(projectRoot, path), join(root, path), { recursive: true, dereference: true });
    }
    fs.symlinkSync(nodeModules, join(root, "node_modules"), "junction");
    return await work(root);
  } finally {
    process.off("exit", clear);
    clear();
  }
}
