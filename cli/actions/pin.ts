import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { displayPath } from "../../harness/files/read-text.ts";
import { loadAdapter, loadAdapters, MANIFEST_FILE } from "../../harness/plan/load-adapters.ts";
import { selectAdapters } from "../../harness/plan/select.ts";
import { printable } from "../../harness/terminal/text.ts";
import { pinAdapter } from "../../harness/toolchains/pin-adapter.ts";

const isFolder = (name: string) => name.includes(sep) || existsSync(join(name, MANIFEST_FILE));

export async function run(names: string[], options: { adapters?: string }): Promise<void> {
  const adapters = names.flatMap((name) =>
    isFolder(name)
      ? loadAdapter(name)
      : selectAdapters(loadAdapters(options.adapters), { adapter: [name] }),
  );
  for (const adapter of adapters) {
    const file = await pinAdapter(adapter, (message) => console.error(printable(message)));
    console.log(printable(`Pinned ${adapter.id} in ${displayPath(file)}`));
  }
}
