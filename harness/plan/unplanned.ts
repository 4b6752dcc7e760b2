import { InputError } from "../base/errors.ts";
import { unique } from "../base/lists.ts";
import { suggest } from "../input/suggest.ts";
import { missesMode } from "../scenarios/fault-reach.ts";
import { needsTextArguments } from "../scenarios/on-api.ts";
import { capabilitiesOf, scenarioId, type Scenario } from "../scenarios/scenario.ts";
import { PLAIN, type Mode } from "../schema/mode.ts";
import { allModes } from "../wire/formats.ts";
import type { Adapter } from "../workers/adapter.ts";
import { planTrials } from "./plan.ts";

/** Refuses a user's scenario with an option that no adapter has, since nothing would run it. */
export function requireKnownOptions({ options, origin }: Scenario, adapters: Adapter[]): void {
  const known = unique(adapters.flatMap(({ manifest }) => manifest.options));
  const stray = Object.keys(options).find((option) => !known.includes(option));
  if (stray === undefined || !origin.userDefined) return;
  throw new InputError(
    `${origin.file}: options: no adapter has the option ${JSON.stringify(stray)}. ${suggest(stray, known)} For an adapter of your own, list it under "options" in the manifest, and pass --adapters.`,
  );
}

function whyNotIn(mode: Mode, scenario: Scenario, adapters: Adapter[]): string {
  if (missesMode(scenario.faults, mode)) return "none of its faults applies there";
  if (needsTextArguments(scenario, mode)) return "a call's arguments can only be an object there";
  const options = Object.keys(scenario.options);
  const taking = adapters.filter(({ manifest }) =>
    options.every((o) => manifest.options.includes(o)),
  );
  if (taking.length === 0) return `no selected adapter has the option ${options.join(" with ")}`;
  if (mode !== PLAIN && !taking.some(({ manifest }) => manifest.capabilities[mode])) {
    return "no selected adapter speaks that mode";
  }
  const needs = capabilitiesOf(scenario).join(" with ");
  return `no selected adapter ${needs ? `has the capability ${needs}` : "runs its arena"}`;
}

/** For each mode that a scenario asks for and gets no trial in, a sentence that says why. */
export function explainUnplanned(scenario: Scenario, adapters: Adapter[]): string[] {
  const planned = new Set(planTrials(adapters, [scenario]).map(({ key }) => key.mode));
  // "all", like the modes of a built-in scenario, asks only for those that can be had.
  const isOpen = !scenario.origin.userDefined || scenario.modes.length === allModes.length;
  if (isOpen && planned.size > 0) return [];
  return scenario.modes
    .filter((mode) => !planned.has(mode))
    .map(
      (mode) =>
        `${scenarioId(scenario)} is not run in ${mode} mode: ${whyNotIn(mode, scenario, adapters)}.`,
    );
}
