import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { tryParseJson } from "../../base/json.ts";
import { unique } from "../../base/lists.ts";
import { readText } from "../../files/read-text.ts";
import type { Adapter } from "../../workers/adapter.ts";
import { StartError } from "../../workers/worker.ts";
import { externalImports } from "./compile.ts";

const lockSchema = z.object({ packages: z.record(z.string(), z.unknown()) });

export const packageOf = (specifier: string) => /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? "";

/** The packages that the adapter imports, and its lock file lacks. */
export async function unpinnedNpm(adapter: Adapter): Promise<string[]> {
  const file = join(adapter.folder, "package-lock.json");
  const lock = existsSync(file) ? lockSchema.safeParse(tryParseJson(readText(file))) : undefined;
  // npm and the compiler each say best what is wrong with a file that they cannot read.
  if (lock?.error) return [];
  const imports = await externalImports(adapter).catch((error: unknown) => {
    if (error instanceof StartError) return [];
    throw error;
  });
  const names = unique(imports.filter((each) => !isBuiltin(each)).map(packageOf));
  return names.filter((name) => !lock?.data.packages[`node_modules/${name}`]).sort();
}
