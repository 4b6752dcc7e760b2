import { groupsOf } from "../../../harness/base/lists.ts";
import { isRun } from "../../compare/rows.ts";
import type { Column, Row, Run } from "../../compare/shapes.ts";
import { spreadsIn } from "../../compare/spreads.ts";
import { count } from "../../data/words.ts";
import { element } from "../dom.ts";
import { causeLines, fold, modesOf, resultCell, sideBySide, VERBS } from "./parts.ts";

const headline = ({ verdict, attempts, calls }: Run) =>
  `${VERBS[verdict]}, ${count(attempts, attempts === calls ? "call" : "attempt")}`;

/** A trial that was not measured is no difference. */
function differs(row: Row): boolean {
  const endings = row.cells.flatMap((cell) => {
    if (isRun(cell)) return `${cell.verdict} ${cell.outcome}`;
    return cell.gap === "unsupported" ? cell.gap : [];
  });
  return new Set(endings).size > 1 || spreadsIn(row).length > 0;
}

/** Modes of one scenario that go alike for every framework are shown once. */
const likeness = ({ href, cells }: Row) =>
  JSON.stringify([
    href,
    cells.map((cell) => [isRun(cell) ? headline(cell) : cell.gap, cell.reason]),
  ]);

function entry(alike: [Row, ...Row[]], columns: Column[]): HTMLElement {
  const [{ href, title, cells }] = alike;
  return element(
    "article",
    { class: "difference brief" },
    element("h3", {}, element("a", { href }, title), " ", element("small", {}, modesOf(alike))),
    sideBySide(columns, (column, pick) => {
      const cell = cells[pick];
      const causes = causeLines(column, isRun(cell) ? cell.findings : [], cell);
      return resultCell(cell, headline, ...causes);
    }),
  );
}

export function scenarioList(rows: Row[], columns: Column[], onlyDifferences: boolean) {
  const shown = onlyDifferences ? rows.filter(differs) : rows;
  if (shown.length === 0) return [element("p", {}, "No scenario differs.")];
  return groupsOf(shown, ({ arena }) => arena).flatMap((own) => {
    const entries = groupsOf(own, likeness).map((alike) => entry(alike, columns));
    return fold(own[0].arena, entries.length, ...entries) || [];
  });
}
