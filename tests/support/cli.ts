import { existsSync } from "node:fs";
import { join } from "node:path";
import { execa, type Options } from "execa";
import { projectRoot } from "../../harness/base/paths.ts";
import { loadResults, loadTrace } from "../../harness/results/load.ts";
import { inProcess, type Surroundings } from "./in-process.ts";
import { folderWith } from "./files.ts";

export const bin = join(projectRoot, "bin", "wirebench.js");

/** Runs the real command line, as a CI job would, whatever the shell of the tests has set. */
export function wirebench(args: string[], options: Options = {}) {
  const env = { CI: "true", NO_COLOR: undefined, FORCE_COLOR: undefined, ...options.env };
  return execa(process.execPath, [bin, ...args], { reject: false, ...options, env });
}

/** How a helper runs its command. */
export type Running = Surroundings & { via?: typeof inProcess | typeof wirebench };

/** Measures into a folder, and gives ways to look at what came of it. */
export async function measure(
  args: string[],
  { out = folderWith(), via = inProcess, ...options }: Running & { out?: string } = {},
) {
  const run = await via(["measure", "--out", out, ...args], options);
  if (!existsSync(join(out, "results.json"))) throw new Error(`No results: ${run.stderr}`);
  const results = loadResults(out);
  const is = (adapter: string, scenario: string) => (each: { adapter: string; scenario: string }) =>
    each.adapter === adapter && each.scenario === scenario;
  const trial = (adapter: string, scenario: string) => {
    const found = results.trials.find(is(adapter, scenario));
    if (!found) throw new Error(`No trial of ${adapter} on ${scenario}: ${run.stderr}`);
    return found;
  };
  return {
    ...{ run, out, results, trial },
    error: (adapter: string, scenario: string) => results.errors.find(is(adapter, scenario)),
    trace: (adapter: string, scenario: string) => loadTrace(out, trial(adapter, scenario).trace!),
  };
}

export const OWN_PROCESS = { via: wirebench };

export type Measured = Awaited<ReturnType<typeof measure>>;

/** Keeps a run to one trial for each adapter and scenario. */
export const PLAIN = ["--mode", "plain", "--profile", "default"];
