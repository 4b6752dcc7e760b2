import { unique } from "../../harness/base/lists.ts";
import type { ScenarioInfo } from "../../harness/schema/results.ts";
import { matcherFor } from "../../harness/schema/scenario-pattern.ts";
import { firstMode, scenarioName, type Adapter, type Cell, type Dataset } from "../data/dataset.ts";
import type { Selection } from "./claim-schema.ts";

/** A claim that is false, or that no results could bear out. */
export class ClaimError extends Error {
  override name = "ClaimError";
}

export function matchScenarios(data: Dataset, pattern: string): ScenarioInfo[] {
  const matcher = matcherFor(pattern);
  return data.scenarios.filter((scenario) => matcher.test(scenarioName(scenario)));
}

const modesOf = ({ mode, modes }: Selection) => modes ?? (mode ? [mode] : undefined);

/** The scenarios that a selection names. Each of its patterns must name one. */
export function requireScenarios(data: Dataset, selection: Selection): ScenarioInfo[] {
  const modes = modesOf(selection);
  const scenarios = selection.scenarios.flatMap((pattern) => {
    const named = matchScenarios(data, pattern);
    if (named.length === 0) {
      throw new ClaimError(`"${pattern}" matches no scenario. "wirebench list" shows them.`);
    }
    if (modes && !named.some((each) => each.modes.some((mode) => modes.includes(mode)))) {
      throw new ClaimError(`"${pattern}" does not run in ${modes.join(" or ")} mode.`);
    }
    return named;
  });
  return unique(scenarios);
}

export function selectCells(data: Dataset, adapters: Adapter[], selection: Selection): Cell[] {
  const modes = modesOf(selection);
  const scenarios = requireScenarios(data, selection);
  return adapters
    .flatMap((adapter) =>
      scenarios.flatMap((scenario) =>
        (modes ?? [firstMode(scenario)])
          .filter((mode) => scenario.modes.includes(mode))
          .map((mode) => data.cell(adapter, scenario, { mode, profile: selection.profile })),
      ),
    )
    .filter(({ state }) => state !== "outside");
}
