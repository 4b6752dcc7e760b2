import { existsSync } from "node:fs";
import { join } from "node:path";
import { execa, type Options } from "execa";
import { projectRoot } from "../../harness/base/paths.ts";
import { loadResults, loadTrace } from "../../harness/results/load.ts";
import { inProcess } from "./in-process.ts";
import { folderWith } from "./files.ts";

export const bin = join(projectRoot, "bin", "wirebench.js");

/** Runs the real command line, as a CI job would, whatever the shell of the tests has set. */
export function wirebench(args: string[], options: Options = {}) {
  const env = { CI: "true", NO_COLOR: undefined, FORCE_COLOR: undefined, ...options.env };
  return execa(process.execPath, [bin, ...args], { reject: false, ...options, env });
}

/**
 * Measures into a folder, and gives ways to look at what came of it. With any option but `out`,
 * the command has a process of its own.
 */
export async function measure(
  args: string[],
  { out = folderWith(), ...options }: Options & { out?: string } = {},
) {
  const command = ["measure", "--out", out, ...args];
  const run = await (Object.keys(options).length > 0
    ? wirebench(command, options)
    : inProcess(command));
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

/** Options that change nothing, for a measure that needs a process of its own. */
export const OWN_PROCESS = { env: {} };

export type Measured = Awaited<ReturnType<typeof measure>>;

/** Keeps a run to one trial for each adapter and scenario. */
export const PLAIN = ["--mode", "plain", "--profile", "default"];
