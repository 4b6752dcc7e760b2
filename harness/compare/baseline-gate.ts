import { isDeepStrictEqual } from "node:util";
import { InputError } from "../base/errors.ts";
import {
  countRequired,
  defaultOf,
  needsFix,
  optionalIn,
  unsupportedIn,
} from "../schema/optional-trial.ts";
import type { Results } from "../schema/results.ts";
import { trialId } from "../schema/vocabulary.ts";
import { diffResults, type Diff } from "./diff.ts";
import { steadyPart, type Comparable, type ComparedTrial } from "./steady.ts";

/** Splits a baseline's trials into those that these results speak for, and those that they leave out. */
function split(baseline: Comparable, { trials, errors, catalog }: Results) {
  const rows = [...trials, ...errors];
  const tried = new Set(rows.map(trialId));
  const complete = countRequired(rows, catalog) >= catalog.trials;
  const sound = new Set(trials.filter((trial) => !needsFix(trial)).map(trialId));
  const optional = optionalIn(catalog);
  const unsupported = unsupportedIn(trials);
  const isCovered = (trial: ComparedTrial) =>
    complete ||
    tried.has(trialId(trial)) ||
    unsupported(trial) ||
    (optional(trial) && sound.has(trialId(defaultOf(trial))));
  return {
    covered: baseline.trials.filter(isCovered),
    leftOut: baseline.trials.filter((trial) => !isCovered(trial)),
  };
}

/** A partial run is held to its own part of the baseline. A full one must have all of it. */
export function checkBaseline(baseline: Comparable, results: Results) {
  const { covered, leftOut } = split(baseline, results);
  const diff: Diff = diffResults({ ...baseline, trials: covered }, steadyPart(results));
  return { diff, leftOut: leftOut.length };
}

function requireSound({ trials, errors }: Results): void {
  const flawed: [{ adapter: string } | undefined, string][] = [
    [errors[0], "has harness errors"],
    [trials.find(({ outcome }) => outcome === "unavailable"), "was unavailable"],
    [trials.find(({ stale }) => stale), "has trials from other versions"],
  ];
  for (const [trial, flaw] of flawed) {
    if (!trial) continue;
    throw new InputError(
      `The baseline is unchanged: ${trial.adapter} ${flaw}. Fix that, and measure it again with --adapter ${trial.adapter}.`,
    );
  }
}

/** The baseline with these results laid over it. */
export function updatedBaseline(baseline: Comparable, results: Results): Comparable {
  requireSound(results);
  const { leftOut } = split(baseline, results);
  const run = steadyPart(results);
  const kept = baseline.adapters.filter(({ id }) => leftOut.some(({ adapter }) => adapter === id));
  const mixed = kept.find(({ id, packages }) =>
    run.adapters.some((now) => now.id === id && !isDeepStrictEqual(now.packages, packages)),
  );
  if (mixed) {
    throw new InputError(
      `The baseline is unchanged: ${mixed.id} is at other versions, and only some of its trials were measured. Run a measure with no filter.`,
    );
  }
  const others = kept.filter(({ id }) => !run.adapters.some((now) => now.id === id));
  return { adapters: [...run.adapters, ...others], trials: [...run.trials, ...leftOut] };
}
