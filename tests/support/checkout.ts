import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "../../harness/base/paths.ts";
import { folderWith } from "./files.ts";

/** All that the command line imports. Without any of it, it could not be bundled, and starts slowly. */
export const PROGRAM = ["bin", "cli", "harness", "src", "package.json"];

/** A copy of the program to edit. With no lock file, it never installs into the linked packages. */
export function copyOfProject(...further: string[]): string {
  const copy = folderWith();
  for (const name of [...PROGRAM, ...further]) {
    cpSync(join(projectRoot, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(projectRoot, "node_modules"), join(copy, "node_modules"));
  return copy;
}
