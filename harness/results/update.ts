import { isDeepStrictEqual } from "node:util";
import { unsupportedIn } from "../schema/optional-trial.ts";
import type { Catalog, Results } from "../schema/results.ts";
import { trialId, type TrialKey } from "../schema/vocabulary.ts";

export type Measurements = Omit<Results, "contract">;

const scenarioOf = ({ arena, id }: { arena: string; id: string }) => `${arena}/${id}`;
const scenarioOfTrial = ({ arena, scenario }: TrialKey) => `${arena}/${scenario}`;

/** The fresh items, then the earlier ones that they do not replace. */
function over<T>(fresh: T[], earlier: T[], idOf: (item: T) => string): T[] {
  const replaced = new Set(fresh.map(idOf));
  return [...fresh, ...earlier.filter((item) => !replaced.has(idOf(item)))];
}

/** The present catalog, with what only the kept trials still refer to, such as a user's scenarios. */
function widenCatalog(present: Catalog, earlier: Catalog, kept: TrialKey[]): Catalog {
  const adapters = new Set(kept.map(({ adapter }) => adapter));
  const arenas = new Set(kept.map(({ arena }) => arena));
  const scenarios = new Set(kept.map(scenarioOfTrial));
  const outside = kept.filter(
    (trial) =>
      !present.adapters.some(({ id }) => id === trial.adapter) ||
      !present.scenarios.some(({ arena, id }) => arena === trial.arena && id === trial.scenario),
  );
  return {
    adapters: over(
      present.adapters,
      earlier.adapters.filter(({ id }) => adapters.has(id)),
      (a) => a.id,
    ),
    arenas: over(
      present.arenas,
      earlier.arenas.filter(({ id }) => arenas.has(id)),
      (a) => a.id,
    ),
    scenarios: over(
      present.scenarios,
      earlier.scenarios.filter((s) => scenarios.has(scenarioOf(s))),
      scenarioOf,
    ),
    trials: present.trials + outside.length,
  };
}

/** Puts adapters and trials in the catalog's order, whichever run they came from. */
export function inOrder(results: Measurements): Measurements {
  const adapters = results.catalog.adapters.map(({ id }) => id);
  const scenarios = new Map(
    results.catalog.scenarios.map((each, index) => [scenarioOf(each), index]),
  );
  const place = (trial: TrialKey) => scenarios.get(scenarioOfTrial(trial)) ?? 0;
  const compare = (a: TrialKey, b: TrialKey) =>
    adapters.indexOf(a.adapter) - adapters.indexOf(b.adapter) ||
    place(a) - place(b) ||
    trialId(a).localeCompare(trialId(b));
  return {
    ...results,
    adapters: results.adapters.toSorted((a, b) => adapters.indexOf(a.id) - adapters.indexOf(b.id)),
    trials: results.trials.toSorted(compare),
    errors: results.errors.toSorted(compare),
  };
}

/**
 * Lays a run over earlier results. A filtered run replaces only its own trials, and drops the
 * `planned` ones that were not needed. A `complete` one also drops those that no longer exist,
 * but never trials on a user's own scenarios.
 */
export function updateResults(
  earlier: Results | undefined,
  run: Measurements,
  complete: boolean,
  planned: TrialKey[] = [],
): Measurements {
  if (!earlier) return inOrder(run);
  const measured = new Set([...run.trials, ...run.errors, ...planned].map(trialId));
  const usersOwn = new Set(earlier.catalog.scenarios.filter((s) => s.userDefined).map(scenarioOf));
  const unsupported = unsupportedIn(run.trials);
  const keep = (trial: TrialKey) =>
    !measured.has(trialId(trial)) &&
    !unsupported(trial) &&
    (!complete || usersOwn.has(scenarioOfTrial(trial)));

  const moved = run.adapters.filter(({ id, packages }) =>
    earlier.adapters.some((old) => old.id === id && !isDeepStrictEqual(old.packages, packages)),
  );
  const trials = earlier.trials
    .filter(keep)
    .map((trial) =>
      moved.some(({ id }) => id === trial.adapter) ? { ...trial, stale: true } : trial,
    );
  const errors = earlier.errors.filter(keep);
  const kept = [...trials, ...errors];
  const stillUsed = earlier.adapters.filter(({ id }) => kept.some(({ adapter }) => adapter === id));

  return inOrder({
    ...run,
    catalog: widenCatalog(run.catalog, earlier.catalog, kept),
    adapters: over(run.adapters, stillUsed, ({ id }) => id),
    trials: [...run.trials, ...trials],
    errors: [...run.errors, ...errors],
  });
}
