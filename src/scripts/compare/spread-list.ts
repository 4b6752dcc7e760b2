import { groupsOf } from "../../../harness/base/lists.ts";
import { isRun } from "../../compare/rows.ts";
import type { Column, Row, Run } from "../../compare/shapes.ts";
import { spreadGroups, type Spread } from "../../compare/spreads.ts";
import { element } from "../dom.ts";
import { fold, resultCell, section, sideBySide, VERBS } from "./parts.ts";

function amountOf({ measure }: Spread, run: Run): string {
  const amount = measure.of(run);
  if (amount === undefined) return VERBS[run.verdict];
  // What a run had spent when the harness stopped it is only a lower bound.
  return `${run.outcome === "hung" ? "at least " : ""}${measure.show(amount)}`;
}

function inWords(spread: Spread, columns: Column[]): string {
  const [most, least] = [spread.most, spread.least].map(({ pick }) => {
    const run = spread.row.cells[pick];
    return `${isRun(run) ? amountOf(spread, run) : ""} for ${columns[pick]?.name}`;
  });
  return `${most}, against ${least}`;
}

function card(group: [Spread, ...Spread[]], columns: Column[]): HTMLElement {
  const [widest] = group;
  const scenario = ({ row }: Spread) => element("a", { href: row.href }, row.title);
  const others = groupsOf(group, ({ row }) => row.href)
    .slice(1)
    .map(([each]) =>
      element("li", {}, scenario(each), ` (${each.row.mode}): ${inWords(each, columns)}`),
    );
  return element(
    "article",
    { class: "difference" },
    element("h3", {}, `${widest.measure.name}: ${inWords(widest, columns)}`),
    element("p", { class: "aside" }, "Seen in ", scenario(widest), `. On ${widest.row.mode}.`),
    sideBySide(columns, (_column, pick) =>
      resultCell(widest.row.cells[pick], (run) => amountOf(widest, run)),
    ),
    fold("Other scenarios like it", others.length, element("ul", {}, ...others)),
  );
}

export function spreadList(rows: Row[], columns: Column[]): HTMLElement {
  const groups = spreadGroups(rows);
  const lead =
    groups.length > 0
      ? "Two frameworks can both pass, and spend very different amounts. These are the widest gaps. More is not always worse: a framework that keeps trying may outlast a fault."
      : "There is no large difference in attempts, time, model calls or prompt tokens.";
  return section(
    "spending",
    "Attempts, time and cost",
    element("p", {}, lead),
    ...groups.map((group) => card(group, columns)),
  );
}
