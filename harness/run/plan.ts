import type { TrialKey } from "../results/vocabulary.ts";
import { capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import type { Adapter } from "../workers/load-adapters.ts";

export interface PlannedTrial {
  key: TrialKey;
  adapter: Adapter;
  scenario: Scenario;
  /** Why the framework cannot run it, if it cannot. */
  unsupported: string | undefined;
}

function planPair(adapter: Adapter, scenario: Scenario): PlannedTrial[] {
  const { arenas, capabilities } = adapter.manifest;
  if (arenas && !arenas.includes(scenario.arena) && !scenario.origin.userDefined) return [];
  const support = capabilitiesOf(scenario).map((need) => capabilities[need]);
  // A capability that the manifest is silent on is not measured. Only a reason makes it unsupported.
  if (support.includes(undefined)) return [];
  const [unsupported] = support.flatMap((each) =>
    each && "unsupported" in each ? each.unsupported : [],
  );
  return scenario.modes.map((mode) => ({
    key: {
      adapter: adapter.id,
      arena: scenario.arena,
      scenario: scenario.id,
      mode,
      profile: "default",
    },
    adapter,
    scenario,
    unsupported,
  }));
}

export function planTrials(adapters: Adapter[], scenarios: Scenario[]): PlannedTrial[] {
  return adapters.flatMap((adapter) =>
    scenarios.flatMap((scenario) => planPair(adapter, scenario)),
  );
}
