import { unique } from "../../harness/base/lists.ts";
import { needsFix } from "../../harness/schema/optional-trial.ts";
import type { Dataset } from "../data/dataset.ts";
import type { PropsOf } from "./claim-schema.ts";
import { resolveClaim, type Resolved } from "./resolve.ts";
import { Element, type Tree } from "./tree.ts";

export interface ResolvedFinding extends Omit<Resolved, "state"> {
  /** `partly`: a partial run has only some of its trials, and those do show it. */
  state: Resolved["state"] | "partly";
}

export function resolveFinding(
  data: Dataset,
  finding: PropsOf<"Finding">,
  page?: string,
): ResolvedFinding {
  const parts = [finding, ...finding.also].map((part) => ({
    holds: part.holds,
    ...resolveClaim(data, part, page),
  }));
  const cells = parts.flatMap((part) => part.cells);
  if (parts.every(({ state }) => state === "holds")) {
    return { state: "holds", cells, trials: unique(parts.flatMap(({ trials }) => trials)) };
  }
  const seen = parts.flatMap(({ cells, holds }) =>
    cells.flatMap((cell) => (cell.state === "measured" ? { trial: cell.trial, holds } : [])),
  );
  const trials = unique(seen.map(({ trial }) => trial));
  // Older results may lack a fact that a predicate reads.
  const shows = !data.isOlder && trials.some(needsFix) && seen.every((s) => s.holds(s.trial));
  return shows ? { state: "partly", cells, trials } : { state: "unmeasured", cells, trials: [] };
}

/** A Finding's words: what the user sees, then its `<Cause>` and its `<Advice>`. */
export function partsOf(children: Tree): { opening: Tree; cause: Tree; advice: Tree } {
  const named = (type: string) =>
    children.flatMap((node) =>
      node instanceof Element && node.type === type ? node.children : [],
    );
  const opening = children.filter(
    (node) => !(node instanceof Element && (node.type === "Cause" || node.type === "Advice")),
  );
  return { opening, cause: named("Cause"), advice: named("Advice") };
}
