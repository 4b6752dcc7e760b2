import module from "node:module";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";

interface CompileCache {
  enableCompileCache(folder: string): unknown;
  flushCompileCache(): void;
}

/** Node has it from 22.10. */
const cache = "flushCompileCache" in module ? (module as unknown as CompileCache) : undefined;

/**
 * Trials and commands are short, so optimizing most of their code costs more than it saves. This
 * leaves only hot loops to the optimizing compiler. Releases after Node 20 do not have the flag.
 */
export function optimizeLess(): void {
  if (!process.versions.node.startsWith("20.")) return;
  setFlagsFromString("--interrupt-budget=2000000");
  // The other cores are busy with other workers, so helper threads only add work.
  setFlagsFromString("--no-parallel-scavenge");
}

/** Keeps compiled code for the next worker, where Node can. */
export function useCompileCache(): void {
  cache?.enableCompileCache(fileURLToPath(new URL("compile-cache", import.meta.url)));
}

/** Node would write the cache at exit, but a worker is killed. */
export function saveCompileCache(): void {
  cache?.flushCompileCache();
}
