import { firstApiOf, modeOn, type Speaker } from "./first-api.ts";
import { callStyleOf, FIRST_API } from "./mode.ts";
import type { Catalog, ScenarioInfo, Trial } from "./results.ts";
import { trialId, type TrialKey } from "./vocabulary.ts";

// To keep a full run affordable, some hardened trials run only if the default has something to fix.

/** On its first API, an adapter is hardened wherever the others are on Chat Completions. */
export function isOptional(
  { hardenPassesIn, checksFixes }: Pick<ScenarioInfo, "hardenPassesIn" | "checksFixes">,
  { mode, profile }: Pick<TrialKey, "mode" | "profile">,
  adapter: (Speaker & { fewHardenedPasses?: boolean | undefined }) | undefined,
): boolean {
  if (profile !== "hardened") return false;
  if (checksFixes === false && adapter?.fewHardenedPasses) return true;
  if (!hardenPassesIn || hardenPassesIn.includes(mode)) return false;
  const firstApi = adapter ? firstApiOf(adapter) : FIRST_API;
  return callStyleOf(mode).api !== firstApi || !hardenPassesIn.includes(modeOn(FIRST_API, mode));
}

export const needsFix = ({ verdict }: Pick<Trial, "verdict">) =>
  verdict === "fail" || verdict === "warn";

export const defaultOf = (key: TrialKey): TrialKey => ({ ...key, profile: "default" });

/**
 * Tells whether a run found a trial to be unsupported. The run then has no hardened trial that could
 * replace a stored one, so whatever stores trials must drop it.
 */
export function unsupportedIn(trials: readonly Trial[]): (key: TrialKey) => boolean {
  const ids = new Set(trials.filter(({ outcome }) => outcome === "unsupported").map(trialId));
  return (key) => ids.has(trialId(defaultOf(key)));
}

/** Tells whether a trial of this catalog is optional. */
export function optionalIn({ scenarios, adapters }: Catalog): (key: TrialKey) => boolean {
  const byName = new Map(scenarios.map((each) => [`${each.arena}/${each.id}`, each]));
  const byId = new Map(adapters.map((each) => [each.id, each]));
  return (key) =>
    isOptional(byName.get(`${key.arena}/${key.scenario}`) ?? {}, key, byId.get(key.adapter));
}

/** How many of these trials are among those that the catalog counts. */
export function countRequired(keys: readonly TrialKey[], catalog: Catalog): number {
  const optional = optionalIn(catalog);
  return keys.filter((key) => !optional(key)).length;
}
