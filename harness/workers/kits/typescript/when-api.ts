const imports: { api: string; load: () => Promise<unknown> }[] = [];

/**
 * Declares a package that only one API needs: `whenApi("gemini", () => import("some-provider"))`.
 * The function that it returns gives that module. The kit imports it before a job on that API
 * starts, so the import uses up no timeout, and the other APIs still run if it fails.
 */
export function whenApi<Module>(api: string, load: () => Promise<Module>): () => Module {
  let module: Module | undefined;
  imports.push({ api, load: async () => (module ??= await load()) });
  return () => {
    if (!module) throw new Error(`Only a job on the API "${api}" may use this module.`);
    return module;
  };
}

/** Imports what the adapter declared with `whenApi` for this API. */
export async function importForApi(api: string): Promise<void> {
  for (const each of imports) if (each.api === api) await each.load();
}

export const declaredApis = () => imports.map(({ api }) => api);
