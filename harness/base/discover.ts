import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { harnessRoot } from "./paths.ts";

/** Loads the index.ts of each folder in one layer of the harness, so that no list of them is kept. */
export function discover<Exports>(layer: string): Promise<[id: string, exports: Exports][]> {
  const root = join(harnessRoot, layer);
  const ids = readdirSync(root).filter((id) => existsSync(join(root, id, "index.ts")));
  return Promise.all(
    ids.map(async (id): Promise<[string, Exports]> => {
      return [id, (await import(/* @vite-ignore */ `../${layer}/${id}/index.ts`)) as Exports];
    }),
  );
}
