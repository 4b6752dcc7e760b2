import type { Catalog, ScenarioInfo, Trial } from "./results.ts";
import type { TrialKey } from "./vocabulary.ts";

// To keep a full run affordable, some hardened trials run only if the default has something to fix.

export function isOptional(
  { hardenPassesIn }: Pick<ScenarioInfo, "hardenPassesIn">,
  { mode, profile }: Pick<TrialKey, "mode" | "profile">,
): boolean {
  return profile === "hardened" && hardenPassesIn?.includes(mode) === false;
}

export const needsFix = ({ verdict }: Pick<Trial, "verdict">) =>
  verdict === "fail" || verdict === "warn";

export const defaultOf = (key: TrialKey): TrialKey => ({ ...key, profile: "default" });

/** Tells whether a trial of this catalog is optional. */
export function optionalIn({ scenarios }: Catalog): (key: TrialKey) => boolean {
  const byName = new Map(scenarios.map((each) => [`${each.arena}/${each.id}`, each]));
  return (key) => isOptional(byName.get(`${key.arena}/${key.scenario}`) ?? {}, key);
}

/** How many of these trials are among those that the catalog counts. */
export function countRequired(keys: readonly TrialKey[], catalog: Catalog): number {
  const optional = optionalIn(catalog);
  return keys.filter((key) => !optional(key)).length;
}
