import { unique } from "../../harness/base/lists.ts";
import { needsFix } from "../../harness/schema/optional-trial.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { hardeningOf } from "./cases.ts";
import { fixFor, hardenedFile, snippetOf } from "./hardened.ts";
import type { Hardening } from "./setup.ts";
import { data } from "./site.ts";

/** What the hardened settings do to some trials of one adapter, and the code that does it. */
export function remedyFor(trials: Trial[]) {
  const flawed = trials.filter((trial) => needsFix(trial) && trial.profile === "default");
  const adapter = data.adapter(flawed[0]?.adapter ?? "");
  if (!adapter) return undefined;
  const that = (state: Hardening) => flawed.filter((trial) => hardeningOf(data, trial) === state);
  const [fixed, eased] = [that("fixed"), that("eased")];
  const fixes = [...fixed, ...eased]
    .map((trial) => fixFor(trial))
    .flatMap((fix) => (fix && fix.state !== "none" ? fix : []));
  // The settings run together, so only the manifest can say which of them helps where.
  const isNamed = fixes.every(({ settings }) => settings.length > 0);
  const settings = isNamed ? unique(fixes.flatMap((fix) => fix.settings)) : [];
  const names = settings.map(({ name }) => name);
  return {
    adapter,
    fixed,
    eased,
    left: that("left"),
    unmeasured: that("unmeasured"),
    settings,
    proof: fixes[0]?.hardened,
    snippet: fixes[0] && (isNamed ? snippetOf(adapter, names) : hardenedFile(adapter)),
  };
}
