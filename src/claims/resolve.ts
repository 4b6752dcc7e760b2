import { groupsOf } from "../../harness/base/lists.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { trialId } from "../../harness/schema/vocabulary.ts";
import {
  countFrameworks,
  frameworkOf,
  isFramework,
  type Adapter,
  type Cell,
  type Dataset,
} from "../data/dataset.ts";
import type { PropsOf } from "./claim-schema.ts";
import { ClaimError, selectCells } from "./select.ts";

/** A claim that the results bear out, or cannot speak to. One that they contradict throws. */
export interface Resolved {
  state: "holds" | "unmeasured";
  cells: Cell[];
  trials: Trial[];
}

const MOST_LISTED = 4;

function adaptersNamed(data: Dataset, ids: string[]): Adapter[] {
  return ids.map((id) => {
    const adapter = data.adapter(id);
    if (adapter) return adapter;
    throw new ClaimError(`There is no adapter "${id}". "wirebench list" shows them.`);
  });
}

function gather(data: Dataset, cells: Cell[]): Resolved {
  if (cells.length === 0 && data.isOlder) return { state: "unmeasured", cells, trials: [] };
  if (cells.length === 0) throw new ClaimError("The adapter runs none of these scenarios.");
  const trials = cells.flatMap((cell) =>
    cell.state === "measured" || cell.state === "unsupported" ? cell.trial : [],
  );
  const whole = trials.length === cells.length;
  return { state: whole ? "holds" : "unmeasured", cells, trials: whole ? trials : [] };
}

function refuse(trials: Trial[]): ClaimError {
  const lines = trials
    .slice(0, MOST_LISTED)
    .map((trial) => `\n  ${trialId(trial)} (${trial.verdict}, ${trial.outcome}): ${trial.reason}`);
  const more = trials.length > MOST_LISTED ? `\n  and ${trials.length - MOST_LISTED} more` : "";
  return new ClaimError(`It is false of:${lines.join("")}${more}`);
}

/** `page` is the adapter whose page makes the claim, if any. */
export function resolveClaim(data: Dataset, props: PropsOf<"Claim">, page?: string): Resolved {
  const { holds, together } = props;
  const ids = props.adapters ?? (page === undefined ? undefined : [page]);
  if (!ids) throw new ClaimError("Off an adapter's page, name the adapters that it is about.");
  if (!holds && !together) throw new ClaimError('Give it a predicate: "holds" or "together".');
  const resolved = gather(data, selectCells(data, adaptersNamed(data, ids), props));
  if (resolved.state === "unmeasured") return resolved;
  const against = resolved.trials.filter((trial) => holds && !holds(trial));
  if (against.length > 0) throw refuse(against);
  if (together && !together(resolved.trials)) throw refuse(resolved.trials);
  return resolved;
}

export function resolveFigure(
  data: Dataset,
  { scenario, adapter, of, ...variant }: PropsOf<"Figure">,
  page?: string,
): Resolved & { value?: string | number } {
  const id = adapter ?? page;
  if (id === undefined) throw new ClaimError("Off an adapter's page, name its adapter.");
  const cells = selectCells(data, adaptersNamed(data, [id]), { scenarios: [scenario], ...variant });
  if (cells.length > 1) throw new ClaimError(`"${scenario}" matches more than one scenario.`);
  const resolved = gather(data, cells);
  const [trial] = resolved.trials;
  if (!trial) return resolved;
  const value = of(trial);
  if (typeof value === "string" || (typeof value === "number" && Number.isFinite(value))) {
    return { ...resolved, value };
  }
  throw new ClaimError(`It is ${String(value)} for ${trialId(trial)}, not a number or a text.`);
}

interface Showing {
  adapter: Adapter;
  trial: Trial;
}

export interface Tallied extends Resolved {
  /** How many frameworks ran all of the scenarios that they support. */
  among: number;
  /** Of how many of those it is true. */
  count: number;
  /** Those frameworks. Each has its adapters of which it is true, and the first trial that shows it. */
  found: [Showing, ...Showing[]][];
}

/** Counts frameworks, so it cannot be false. */
export function resolveTally(data: Dataset, props: PropsOf<"Tally">): Tallied {
  const frameworks = data.adapters.filter(isFramework);
  const cells = selectCells(data, frameworks, props);
  const runs = frameworks.flatMap((adapter) => {
    const own = cells.filter(
      ({ key, state }) => key.adapter === adapter.id && state !== "unsupported",
    );
    const trials = own.flatMap((cell) => (cell.state === "measured" ? cell.trial : []));
    return trials.length > 0 && trials.length === own.length ? { adapter, trials } : [];
  });
  const showing = runs.flatMap(({ adapter, trials }) => {
    const trial = trials.find((each) => props.where(each));
    return trial ? { adapter, trial } : [];
  });
  const found = groupsOf(showing, ({ adapter }) => frameworkOf(adapter));
  const state = runs.length > 0 ? "holds" : "unmeasured";
  return {
    state,
    cells,
    trials: showing.map(({ trial }) => trial),
    found,
    count: found.length,
    among: countFrameworks(runs.map(({ adapter }) => adapter)),
  };
}
