import { missesMode } from "../scenarios/fault-reach.ts";
import { needsTextArguments } from "../scenarios/on-api.ts";
import { capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import { PLAIN, type Mode } from "../schema/mode.ts";
import { ASSUMED_CAPABILITIES, type TrialKey } from "../schema/vocabulary.ts";
import type { Adapter } from "../workers/adapter.ts";

export interface PlannedTrial {
  key: TrialKey;
  adapter: Adapter;
  scenario: Scenario;
  /** Why the framework cannot run it, if it cannot. */
  unsupported: string | undefined;
  /** In place of 0. Null sends none. */
  temperature?: number | null;
}

const ASSUMED: string[] = [PLAIN, ...ASSUMED_CAPABILITIES];

function planMode(adapter: Adapter, scenario: Scenario, mode: Mode): PlannedTrial[] {
  // It would be a healthy run under the name of a fault.
  if (missesMode(scenario.faults, mode)) return [];
  if (needsTextArguments(scenario, mode)) return [];
  const { capabilities, hardened } = adapter.manifest;
  const needs = [mode, ...capabilitiesOf(scenario), ...(scenario.onlyWith ?? [])];
  const [unsupported] = needs.flatMap((need) => {
    const support = capabilities[need];
    return support && "unsupported" in support ? support.unsupported : [];
  });
  // A capability that the manifest is silent on is not measured. Only a reason makes it unsupported.
  const undeclared = needs.some((need) => !capabilities[need] && !ASSUMED.includes(need));
  if (undeclared && unsupported === undefined) return [];

  const canHarden = hardened.length > 0 && unsupported === undefined;
  return scenario.profiles
    .filter((profile) => profile === "default" || canHarden)
    .map((profile) => ({
      key: { adapter: adapter.id, arena: scenario.arena, scenario: scenario.id, mode, profile },
      adapter,
      scenario,
      unsupported,
    }));
}

function isFor({ manifest }: Adapter, { arena, options, origin }: Scenario): boolean {
  const inArena = origin.userDefined || (manifest.arenas?.includes(arena) ?? true);
  return inArena && Object.keys(options).every((option) => manifest.options.includes(option));
}

export function planTrials(adapters: Adapter[], scenarios: Scenario[]): PlannedTrial[] {
  return adapters.flatMap((adapter) =>
    scenarios
      .filter((scenario) => isFor(adapter, scenario))
      .flatMap((scenario) => scenario.modes.flatMap((mode) => planMode(adapter, scenario, mode))),
  );
}
