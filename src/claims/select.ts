import { unique } from "../../harness/base/lists.ts";
import { everyModeOf, firstModeFor, modesFor } from "../../harness/schema/first-api.ts";
import type { Mode } from "../../harness/schema/mode.ts";
import type { ScenarioInfo } from "../../harness/schema/results.ts";
import { matcherFor } from "../../harness/schema/scenario-pattern.ts";
import { scenarioName, type Adapter, type Cell, type Dataset } from "../data/dataset.ts";
import { remember } from "../../harness/base/remember.ts";
import type { Selection } from "./claim-schema.ts";

/** A claim that is false, or that no results could bear out. */
export class ClaimError extends Error {
  override name = "ClaimError";
}

const matchesIn = remember((data: Dataset) =>
  remember((pattern: string) => {
    const matcher = matcherFor(pattern);
    return data.scenarios.filter((scenario) => matcher.test(scenarioName(scenario)));
  }),
);

export const matchScenarios = (data: Dataset, pattern: string) => matchesIn(data)(pattern);

const modesOf = ({ mode, modes }: Selection) => modes ?? (mode ? [mode] : undefined);

function whyAbsent(data: Dataset, pattern: string, modes: Mode[] | undefined): string | undefined {
  const named = matchScenarios(data, pattern);
  if (named.length === 0) return `"${pattern}" matches no scenario. "wirebench list" shows them.`;
  if (!modes || named.some((each) => everyModeOf(each).some((mode) => modes.includes(mode))))
    return;
  return `"${pattern}" does not run in ${modes.join(" or ")} mode.`;
}

/** The scenarios that a selection names. None, if it names one that came after these results. */
export function requireScenarios(data: Dataset, selection: Selection): ScenarioInfo[] {
  const { scenarios: patterns } = selection;
  const absent = patterns.map((each) => whyAbsent(data, each, modesOf(selection))).find(Boolean);
  if (!absent) return unique(patterns.flatMap((pattern) => matchScenarios(data, pattern)));
  if (data.isOlder) return [];
  throw new ClaimError(absent);
}

export function selectCells(data: Dataset, adapters: Adapter[], selection: Selection): Cell[] {
  const modes = modesOf(selection);
  const scenarios = requireScenarios(data, selection);
  return adapters
    .flatMap((adapter) =>
      scenarios.flatMap((scenario) =>
        (modes ?? [firstModeFor(adapter, scenario)])
          .filter((mode) => modesFor(adapter, scenario).includes(mode))
          .map((mode) => data.cell(adapter, scenario, { mode, profile: selection.profile })),
      ),
    )
    .filter(({ state }) => state !== "outside");
}
