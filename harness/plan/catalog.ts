import type { Arena } from "../scenarios/load-arenas.ts";
import { groupBy, unique } from "../base/lists.ts";
import { providersOf } from "../scenarios/on-api.ts";
import {
  capabilitiesOf,
  expectedAnswer,
  scenarioId,
  type Scenario,
} from "../scenarios/scenario.ts";
import { frameworkSchema } from "../schema/adapter.ts";
import type { Catalog, ScenarioInfo } from "../schema/results.ts";
import type { Adapter } from "../workers/adapter.ts";
import { isOptionalTrial, planTrials } from "./plan.ts";

export function describeScenario(scenario: Scenario): ScenarioInfo {
  const { arena, id, title, situation, labels, modes, contract, instructions, task, budget } =
    scenario;
  const { hardenPassesIn, checksFixes } = scenario;
  return {
    ...{ arena, id, title, situation, labels, modes, contract, instructions, task, budget },
    profiles: scenario.profiles,
    ...(modes.some((mode) => !hardenPassesIn.includes(mode)) && { hardenPassesIn }),
    ...(!checksFixes && { checksFixes }),
    standsFor: providersOf(scenario),
    reports: scenario.reports,
    options: scenario.options,
    needs: capabilitiesOf(scenario),
    answer: expectedAnswer(scenario),
    timeoutSeconds: scenario.timeout,
    deadlineSeconds: scenario.deadline,
    ...scenario.origin,
  };
}

/** All that exists, for the results to carry: the site reads nothing else. */
export function describeCatalog(adapters: Adapter[], arenas: Arena[]): Catalog {
  const scenarios = arenas.flatMap((arena) => arena.scenarios);
  const plan = planTrials(adapters, scenarios);
  const spoken = new Set(plan.map(({ key }) => key.mode));
  // A mode that no adapter speaks would only be an empty column.
  const narrowed = (scenario: Scenario) => {
    const modes = scenario.modes.filter((mode) => spoken.has(mode));
    return modes.length > 0 ? { ...scenario, modes } : scenario;
  };
  const byScenario = groupBy(plan, ({ scenario }) => scenario);
  const described = (scenario: Scenario): ScenarioInfo => {
    const planned = unique((byScenario.get(scenario) ?? []).map(({ key }) => key.mode));
    const modesWithoutChat = planned.filter((mode) => !scenario.modes.includes(mode));
    const info = describeScenario(narrowed(scenario));
    return modesWithoutChat.length > 0 ? { ...info, modesWithoutChat } : info;
  };
  return {
    adapters: adapters.map(({ id, manifest }) => ({ id, ...frameworkSchema.parse(manifest) })),
    arenas: arenas.map(({ id, title, question }) => ({ id, title, question })),
    scenarios: scenarios.map(described),
    trials: plan.filter((planned) => !isOptionalTrial(planned)).length,
  };
}

/** Whether results are from before some built-in scenario, or one of its modes, was added. */
export function predates({ scenarios }: Catalog, arenas: Arena[]): boolean {
  const known = new Map(scenarios.map((each) => [scenarioId(each), each.modes]));
  return arenas
    .flatMap((arena) => arena.scenarios)
    .some((each) => each.modes.some((mode) => !known.get(scenarioId(each))?.includes(mode)));
}
