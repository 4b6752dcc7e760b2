import { remember } from "../base/remember.ts";
import { missesMode } from "../scenarios/fault-reach.ts";
import { needsTextArguments } from "../scenarios/on-api.ts";
import { capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import { modesFor } from "../schema/first-api.ts";
import { callStyleOf, PLAIN, type Mode } from "../schema/mode.ts";
import { isOptional } from "../schema/optional-trial.ts";
import { ASSUMED_CAPABILITIES, type TrialKey } from "../schema/vocabulary.ts";
import type { Adapter } from "../workers/adapter.ts";
import { modesWithoutChat } from "./without-chat.ts";

export interface PlannedTrial {
  key: TrialKey;
  adapter: Adapter;
  scenario: Scenario;
  /** Why the framework cannot run it, if it cannot. */
  unsupported: string | undefined;
  /** In place of 0. Null sends none. */
  temperature?: number | null;
}

/** Whether it runs only if the default profile has something to fix. */
export const isOptionalTrial = ({ scenario, key, adapter }: PlannedTrial) =>
  isOptional(scenario, key, adapter.manifest);

const ASSUMED: string[] = [PLAIN, ...ASSUMED_CAPABILITIES];

/** What a scenario asks of an adapter in one mode. Undefined if it cannot take place there. */
function needsIn(scenario: Scenario, mode: Mode): string[] | undefined {
  // It would be a healthy run under the name of a fault.
  if (missesMode(scenario.faults, mode) || needsTextArguments(scenario, mode)) return undefined;
  const needs = [mode, ...capabilitiesOf(scenario), ...(scenario.onlyWith ?? [])];
  return scenario.output && callStyleOf(mode).stream ? [...needs, "structured_stream"] : needs;
}

function planMode(adapter: Adapter, scenario: Scenario, mode: Mode, needs: string[]) {
  const { capabilities, hardened } = adapter.manifest;
  const unsupported = needs
    .map((need) => capabilities[need])
    .find((support) => support !== undefined && "unsupported" in support)?.unsupported;
  // A capability that the manifest is silent on is not measured. Only a reason makes it unsupported.
  const undeclared = needs.some((need) => !capabilities[need] && !ASSUMED.includes(need));
  if (undeclared && unsupported === undefined) return [];

  const canHarden = hardened.length > 0 && unsupported === undefined;
  return scenario.profiles
    .filter((profile) => profile === "default" || canHarden)
    .map((profile): PlannedTrial => ({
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
  // Every command plans some 30,000 trials, so what all adapters share is worked out once.
  const needsOf = remember(needsIn);
  const modesOf = remember((scenario: Scenario) => ({
    modes: scenario.modes,
    modesWithoutChat: modesWithoutChat(scenario),
  }));
  const plan: PlannedTrial[] = [];
  for (const adapter of adapters) {
    for (const scenario of scenarios.filter((each) => isFor(adapter, each))) {
      for (const mode of modesFor(adapter.manifest, modesOf(scenario))) {
        const needs = needsOf(scenario, mode);
        if (needs) plan.push(...planMode(adapter, scenario, mode, needs));
      }
    }
  }
  return plan;
}
