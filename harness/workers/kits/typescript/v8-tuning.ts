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
 * Trials and commands are short, so optimizing most of their code costs more than it saves. The
 * first flag leaves only hot loops to the optimizing compiler, and releases after Node 20 lack it.
 * The second does the same for WebAssembly, such as the parser in `fetch`. The third is because the
 * other cores are busy too, so that helper threads only add work.
 */
export const LESS_OPTIMIZING = process.versions.node.startsWith("20.")
  ? ["--interrupt-budget=2000000", "--wasm-tiering-budget=200000000", "--no-parallel-scavenge"]
  : [];

export function optimizeLess(): void {
  for (const flag of LESS_OPTIMIZING) setFlagsFromString(flag);
}

/** Keeps compiled code for the next worker, where Node can. */
export function useCompileCache(): void {
  cache?.enableCompileCache(fileURLToPath(new URL("compile-cache", import.meta.url)));
}

/** Node would write the cache at exit, but a worker is killed. */
export function saveCompileCache(): void {
  cache?.flushCompileCache();
}
