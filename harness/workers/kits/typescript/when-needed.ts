import type { WireJob } from "./wire-types.ts";

type Needs = (job: Pick<WireJob, "api" | "settings" | "mcpServers">) => boolean;

const imports: { needs: Needs; load: () => Promise<unknown> }[] = [];

/**
 * Declares a package that only some jobs need. The function that it returns gives that module. The
 * kit imports it before such a job starts, so the import uses up no timeout, and other jobs still
 * run if it fails.
 */
export function whenNeeded<Module>(needs: Needs, load: () => Promise<Module>): () => Module {
  let module: Module | undefined;
  imports.push({ needs, load: async () => (module ??= await load()) });
  return () => {
    if (!module)
      throw new Error(`This job uses a module that is not declared for it: ${String(load)}`);
    return module;
  };
}

/** Declares one API's package: `whenApi("gemini", () => import("some-provider"))`. */
export function whenApi<Module>(api: string, load: () => Promise<Module>): () => Module {
  return whenNeeded((job) => job.api === api, load);
}

/** Declares the package of an MCP client. */
export function whenMcp<Module>(load: () => Promise<Module>): () => Module {
  return whenNeeded((job) => job.mcpServers !== undefined, load);
}

/** Imports what the adapter declared for this job. */
export async function importNeeded(job: WireJob): Promise<void> {
  for (const { needs, load } of imports) if (needs(job)) await load();
}

/** Imports all that the adapter declared, and passes over what fails. */
export async function importOptional(): Promise<void> {
  for (const { load } of imports) await load().catch(() => undefined);
}
