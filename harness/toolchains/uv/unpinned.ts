import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readText } from "../../files/read-text.ts";
import type { Adapter } from "../../workers/adapter.ts";
import { runInstaller } from "../run-installer.ts";
import type { Notify } from "../toolchain.ts";
import { findPython } from "./interpreter.ts";

/** As the package index compares them. */
function namesIn(requirements: string): string[] {
  const names = requirements.match(/^[a-z0-9][\w.-]*(?=\s*(?:$|[[=<>~!@;#]))/gim) ?? [];
  return names.map((name) => name.toLowerCase().replace(/[-_.]+/g, "-"));
}

/**
 * What the adapter asks for and its pins lack. A module's name need not be its package's, so
 * imports are read only when there are no pins at all.
 */
export async function unpinnedPython(adapter: Adapter, notify: Notify): Promise<string[]> {
  const { folder, manifest, sharedFiles } = adapter;
  const [wanted, pins] = [join(folder, "requirements.in"), join(folder, "requirements.txt")];
  if (existsSync(pins)) {
    const pinned = namesIn(readText(pins));
    // A line with a marker may apply to no Python that the adapter runs on.
    const always = existsSync(wanted) ? readText(wanted).replace(/^[^#\n]*;.*$/gm, "") : "";
    return namesIn(always).filter((name) => !pinned.includes(name));
  }
  const python = await findPython(manifest.python, notify);
  const script = fileURLToPath(new URL("outside_imports.py", import.meta.url));
  const { stdout } = await runInstaller([python, "-I", script, folder, ...sharedFiles], {
    cure: "Check that the adapter's files can be read.",
  });
  return stdout.split(/\s+/).filter(Boolean);
}
