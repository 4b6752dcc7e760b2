import { join, sep } from "node:path";
import semver from "semver";
import { harnessRoot } from "../../base/paths.ts";
import type { Notify } from "../toolchain.ts";
import { onMachine } from "./interpreter.ts";
import { keepsOwnPython, optimizedBuildOf } from "./optimized-python.ts";

/** The newest Python that every built-in framework runs on. The baseline is checked on it. */
export const BUILT_IN_PYTHON = "3.13.16";

/** Other pins may have no packages for that Python, such as those of a user or of an old release. */
export const prefersBuiltInPython = (pins: string, range: string): boolean =>
  pins.startsWith(join(harnessRoot, "adapters") + sep) &&
  semver.satisfies(BUILT_IN_PYTHON, range) &&
  !keepsOwnPython();

/**
 * With one Python for all frameworks, their import times compare fairly. But a machine that has
 * only another version keeps that one, unless its build is slow and so is replaced anyway.
 */
export async function builtInPython(found: string, notify: Notify): Promise<string> {
  const sameMinor = await onMachine(BUILT_IN_PYTHON.replace(/\d+$/, "x"));
  return optimizedBuildOf(sameMinor ?? found, notify, BUILT_IN_PYTHON);
}
