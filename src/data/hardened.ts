import type { Trial } from "../../harness/results/results-schema.ts";
import { data } from "./site.ts";

export type Fix = { state: "fixed" | "eased" | "none"; hardened: Trial };

/** What the hardened profile made of a default trial that did not pass, if it was measured. */
export function fixFor(trial: Trial): Fix | undefined {
  const [adapter, scenario] = [data.adapter(trial.adapter), data.scenarioOf(trial)];
  if (!adapter || !scenario || trial.profile !== "default") return undefined;
  if (trial.verdict !== "fail" && trial.verdict !== "warn") return undefined;
  const hardened = data.trial(adapter, scenario, { mode: trial.mode, profile: "hardened" });
  if (!hardened) return undefined;
  if (hardened.verdict === "pass") return { state: "fixed", hardened };
  if (trial.verdict === "warn") return undefined;
  return { state: hardened.verdict === "fail" ? "none" : "eased", hardened };
}
