import { availableParallelism } from "node:os";
import { InputError } from "../input/input-error.ts";
import { reviewContract } from "../judge/contract.ts";
import type { Results } from "../results/results-schema.ts";
import { updateResults, type Measurements } from "../results/update.ts";
import { FORMAT_VERSION } from "../results/vocabulary.ts";
import { loadArenas } from "../scenarios/load-arenas.ts";
import { loadAdapters } from "../workers/load-adapters.ts";
import { describeCatalog } from "./catalog.ts";
import { planTrials } from "./plan.ts";
import { earlierResults, lockFolder, saveResults } from "./results-folder.ts";
import { runPlan, type RunOptions } from "./run-plan.ts";
import {
  isWanted,
  selectAdapters,
  selectOneScenario,
  selectScenarios,
  type Filter,
} from "./select.ts";
import { TraceStore } from "./trace-store.ts";

export interface MeasureOptions extends Filter, RunOptions {
  out: string;
  /** Folders of a user's own scenarios and adapters. */
  scenarios?: string;
  adapters?: string;
}

export interface Measured {
  /** What this run measured. */
  run: Measurements;
  cached: number;
  /** All that the folder now holds. */
  results: Results;
}

export async function measure(options: MeasureOptions): Promise<Measured> {
  const adapters = loadAdapters(options.adapters);
  const arenas = loadArenas(options.scenarios);
  const plan = planTrials(
    selectAdapters(adapters, options),
    selectScenarios(arenas, options),
  ).filter(({ key }) => isWanted(key, options));
  if (plan.length === 0) {
    throw new InputError(
      'No trial matches these filters. Run "wirebench list" to see what each adapter runs.',
    );
  }
  const catalog = describeCatalog(adapters, arenas);

  const release = await lockFolder(options.out, options.progress.notify);
  try {
    // Read before the run, so that a damaged file is reported at once and never overwritten.
    const earlier = earlierResults(options.out);
    const store = new TraceStore(options.out);
    const healthy = selectOneScenario(arenas, "transport/healthy");
    const { adapters: records, settled } = await runPlan(plan, store, healthy, options);
    const run: Measurements = {
      formatVersion: FORMAT_VERSION,
      measuredAt: new Date().toISOString(),
      machine: { platform: process.platform, arch: process.arch, cores: availableParallelism() },
      catalog,
      adapters: records,
      trials: settled.flatMap((each) => ("trial" in each ? each.trial : [])),
      errors: settled.flatMap((each) => ("error" in each ? each.error : [])),
    };

    const merged = updateResults(earlier, run, plan.length === catalog.trials);
    const contract = reviewContract(merged.adapters, merged.trials, merged.catalog.scenarios);
    const results = { ...merged, contract };
    await saveResults(options.out, results);

    const inUse = new Set([...results.trials, ...results.errors].map(({ trace }) => trace));
    const dropped = [...(earlier?.trials ?? []), ...(earlier?.errors ?? [])].filter(
      (t) => !inUse.has(t.trace),
    );
    store.prune([...plan.map(({ key }) => key), ...dropped], inUse);
    return {
      run,
      results,
      cached: settled.filter((each) => "cached" in each && each.cached).length,
    };
  } finally {
    await release().catch(() => undefined);
  }
}
