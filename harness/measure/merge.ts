import { join, resolve } from "node:path";
import { InputError } from "../base/errors.ts";
import { displayPath } from "../files/read-text.ts";
import { copyOver } from "../files/replace-file.ts";
import { loadResults, loadTrace } from "../results/load.ts";
import { mergeShards } from "../results/merge-shards.ts";
import { commitResults, earlierResults, withFolder } from "../results/results-folder.ts";
import { updateResults, type Measurements } from "../results/update.ts";
import { countRequired } from "../schema/optional-trial.ts";
import type { Results } from "../schema/results.ts";
import { trialId } from "../schema/vocabulary.ts";
import type { Measured } from "./measure.ts";

interface MergeOptions {
  out: string;
  /** Also replace results that hold trials which the shards lack. */
  replace: boolean;
  notify: (message: string) => void;
}

const rowsOf = ({ trials, errors }: Measurements) => [...trials, ...errors];

/** The earlier trials that the shards lack, apart from those that no longer exist. */
function lostTrials(earlier: Results, run: Measurements): string[] {
  const measured = new Set(rowsOf(run).map(trialId));
  const complete = countRequired(rowsOf(run), run.catalog) === run.catalog.trials;
  const kept = new Set(rowsOf(updateResults(earlier, run, complete)).map(trialId));
  const adapters = new Set(run.catalog.adapters.map(({ id }) => id));
  return rowsOf(earlier)
    .filter((row) => kept.has(trialId(row)) || !adapters.has(row.adapter))
    .map(trialId)
    .filter((id) => !measured.has(id));
}

/** Joins shards into `out`, with their traces. It replaces an earlier run of them, in one step. */
export async function merge(folders: string[], options: MergeOptions): Promise<Measured> {
  const { out, replace, notify } = options;
  if (folders.some((folder) => resolve(folder) === resolve(out))) {
    throw new InputError(`${out} is one of the shards. Choose another --out.`);
  }
  const shards = folders.map((name) => ({ name, results: loadResults(name) }));
  const run = mergeShards(shards);

  return withFolder(out, notify, () => {
    const earlier = earlierResults(out);
    const lost = earlier && !replace ? lostTrials(earlier, run) : [];
    if (lost.length > 0) {
      throw new InputError(
        `${displayPath(out)}: holds another run. The shards lack ${lost.length} of its trials, such as ${lost[0]}. Choose another --out, or give --replace to discard that run.`,
      );
    }
    for (const { name, results } of shards) {
      for (const path of rowsOf(results).flatMap(({ trace }) => trace ?? [])) {
        // Read first, so that a shard that arrived damaged is named.
        loadTrace(name, path);
        copyOver(join(name, path), join(out, path), { flush: false });
      }
    }
    const results = commitResults(out, run, earlier, []);
    if (earlier) notify(`Replaced the run of ${earlier.measuredAt} in ${displayPath(out)}`);
    return { run, results, cached: 0 };
  });
}
