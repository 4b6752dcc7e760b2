import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { InputError } from "../base/errors.ts";
import { displayPath } from "../files/read-text.ts";
import type { Adapter } from "../workers/adapter.ts";
import { changePins } from "./change-pins.ts";
import { Unavailable, type Notify } from "./toolchain.ts";
import { toolchainOf } from "./toolchains.ts";

/** Resolves what an adapter asks for into exact pins, and returns the file that holds them. */
export async function pinAdapter(adapter: Adapter, notify: Notify): Promise<string> {
  const { id, folder, manifest } = adapter;
  const toolchain = toolchainOf(manifest);
  if (!toolchain) throw new InputError(`${id} starts its own worker, so it has no pins.`);
  if (folder.split(sep).includes("node_modules")) {
    throw new InputError(`${id} is part of an installed package. Copy its folder, and pin that.`);
  }
  const [wanted, pins] = toolchain.pinFiles;
  if (!existsSync(join(folder, wanted))) {
    throw new InputError(
      `${displayPath(folder)}: has no ${wanted}. Name the adapter's packages in that file, and pin again.`,
    );
  }
  try {
    await changePins(adapter, toolchain, notify, (copy) => toolchain.pin(copy, notify));
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    throw new InputError(`${id} was not pinned, and its pins are unchanged. ${error.message}`);
  }
  return join(folder, pins);
}
