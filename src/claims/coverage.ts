import { groupBy, unique } from "../../harness/base/lists.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { trialId } from "../../harness/schema/vocabulary.ts";
import type { Dataset } from "../data/dataset.ts";
import type { CheckedPage } from "./check-page.ts";

/** The adapter's trials of built-in scenarios that no Finding on its page selects. */
function uncovered(data: Dataset, id: string, pages: CheckedPage[]): Trial[] {
  const covered = new Set(
    pages
      .filter(({ adapter }) => adapter === id)
      .flatMap(({ claims }) => claims.filter(({ kind }) => kind === "Finding"))
      .flatMap(({ cells }) => cells.map(({ key }) => trialId(key))),
  );
  return data
    .trialsOf(id)
    .filter((trial) => !covered.has(trialId(trial)) && !data.scenarioOf(trial)?.userDefined);
}

/** A message for each scenario that raises an error which nothing on the site explains. */
export function unexplainedErrors(
  data: Dataset,
  id: string,
  pages: CheckedPage[],
  meaningOf: (trial: Trial) => unknown,
): string[] {
  const bare = uncovered(data, id, pages).filter((trial) => trial.facts.error && !meaningOf(trial));
  return unique(bare.map(({ arena, scenario }) => `${arena}/${scenario}`)).map(
    (name) => `content/errors.yaml: no entry says what the error of ${id} in ${name} means.`,
  );
}

/** A message for each scenario that the adapter fails by default, with no Finding on its page. */
export function unexplainedFailures(data: Dataset, id: string, pages: CheckedPage[]): string[] {
  const failures = uncovered(data, id, pages).filter(
    ({ verdict, profile }) => verdict === "fail" && profile === "default",
  );
  return [...groupBy(failures, ({ arena, scenario }) => `${arena}/${scenario}`)].map(
    ([name, trials]) =>
      `content/adapters/${id}.mdx: no Finding covers the failure of ${name} (${trials.map(({ mode }) => mode).join(", ")}): ${trials[0]?.reason}`,
  );
}
