import { availableParallelism } from "node:os";
import type { Results } from "../results/results-schema.ts";

export function thisMachine(): Results["machine"] {
  return { platform: process.platform, arch: process.arch, cores: availableParallelism() };
}
