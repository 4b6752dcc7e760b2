import { countRequired } from "../../harness/schema/optional-trial.ts";
import type { Adapter } from "./dataset.ts";
import { data } from "./site.ts";

const { trials, errors, catalog } = data.results;
const current = trials.filter(({ stale, outcome }) => !stale && outcome !== "unavailable");
const required = countRequired(current, catalog);

/** How much of a full run these results are. */
export const coverage = {
  current: required,
  ran: current.filter(({ trace }) => trace).length,
  planned: catalog.trials,
  partial: required < catalog.trials,
  stale: trials.filter(({ stale }) => stale).length,
  errors,
  unavailable: data.adapters.filter(({ unavailable }) => unavailable),
  measured: data.adapters.filter(({ id }) => data.trialsOf(id).length > 0),
};

export const versionOf = ({ packages }: Adapter) => Object.values(packages ?? {})[0];
