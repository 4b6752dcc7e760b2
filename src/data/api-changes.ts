import { callStyleOf, FIRST_API, modeOf } from "../../harness/schema/mode.ts";
import type { Trial } from "../../harness/schema/results.ts";
import type { Adapter } from "./dataset.ts";
import { SEVERITY } from "./hardened.ts";
import { data } from "./site.ts";

export const furtherApis = [...new Set(data.modes.map((mode) => callStyleOf(mode).api))].filter(
  (api) => api !== FIRST_API,
);

/** An adapter's default trials on an API, against the same trials on Chat Completions. */
export function changesOn(adapter: Adapter, api: string) {
  const pairs = data.trialsOf(adapter.id).flatMap((trial) => {
    const scenario = data.scenarioOf(trial);
    if (trial.api !== api || trial.profile !== "default" || !scenario) return [];
    const mode = modeOf({ api: FIRST_API, stream: trial.stream });
    const before = data.trial(adapter, scenario, { mode });
    return before ? { scenario, before, trial } : [];
  });
  const change = ({ trial, before }: { trial: Trial; before: Trial }) =>
    SEVERITY[trial.verdict] - SEVERITY[before.verdict];
  return {
    compared: pairs.length,
    worse: pairs.filter((pair) => change(pair) > 0),
    better: pairs.filter((pair) => change(pair) < 0),
  };
}
