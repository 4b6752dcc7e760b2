import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Adapter } from "../workers/adapter.ts";
import type { Notify } from "./toolchain.ts";
import { toolchainOf } from "./toolchains.ts";

/** What an adapter's pins lack and what to do, if anything. The command names it as `folder`. */
export async function pinProblem(
  adapter: Adapter,
  folder: string,
  notify: Notify,
): Promise<string | undefined> {
  const toolchain = toolchainOf(adapter.manifest);
  if (!toolchain) return undefined;
  const [wanted, pins] = toolchain.pinFiles;
  const has = (name: string) => existsSync(join(adapter.folder, name));
  const command = `"wirebench pin ${folder}"`;
  if (has(wanted) && !has(pins)) return `It has a ${wanted}, but no ${pins}. Run ${command}.`;
  const missing = await toolchain.unpinned(adapter, notify);
  if (missing.length === 0) return undefined;
  const lack = has(pins) ? `which its ${pins} does not pin` : "but has no pins";
  return `It needs ${missing.join(", ")}, ${lack}. Name its packages in ${wanted}, and run ${command}.`;
}
