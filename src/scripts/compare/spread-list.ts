import { groupsOf } from "../../../harness/base/lists.ts";
import { isRun } from "../../compare/rows.ts";
import type { Column, Row, Run } from "../../compare/shapes.ts";
import { spreadGroups, type Spread } from "../../compare/spreads.ts";
import { list } from "../../data/words.ts";
import { element } from "../dom.ts";
import { fold, modesOf, resultCell, section, sideBySide, VERBS } from "./parts.ts";

/** Several measures of one row, with the same frameworks at its ends. */
type Alike = [Spread, ...Spread[]];

const likeness = ({ row, most, least }: Spread) =>
  `${row.href} ${row.mode} ${most.pick} ${least.pick}`;

function amountsOf(alike: Alike, run: Run): string {
  const amounts = alike.flatMap(({ measure }) => {
    const amount = measure.of(run);
    return amount === undefined ? [] : measure.show(amount);
  });
  if (amounts.length === 0) return VERBS[run.verdict];
  // What a run had spent when the harness stopped it is only a lower bound.
  return `${run.outcome === "hung" ? "at least " : ""}${list(amounts)}`;
}

function inWords(alike: Alike, columns: Column[]): string {
  const [{ row, most, least }] = alike;
  const spent = ({ pick }: Spread["most"]) => {
    const run = row.cells[pick];
    return isRun(run) ? amountsOf(alike, run) : "";
  };
  const [high, low] = [columns[most.pick]?.name, columns[least.pick]?.name];
  return `${high}: ${spent(most)}, against ${spent(least)} for ${low}`;
}

function card(widest: Alike, rest: Spread[], columns: Column[]): HTMLElement {
  const [{ row }] = widest;
  const scenario = ({ href, title }: Row) => element("a", { href }, title);
  const others = groupsOf(rest, likeness).map((alike) => {
    const where = `, on ${modesOf([alike[0].row])}. `;
    return element("li", {}, scenario(alike[0].row), where, inWords(alike, columns));
  });
  return element(
    "article",
    { class: "difference" },
    element("h3", {}, inWords(widest, columns)),
    element("p", { class: "aside" }, "Seen in ", scenario(row), `. On ${modesOf([row])}.`),
    sideBySide(columns, (_column, pick) =>
      resultCell(row.cells[pick], (run) => amountsOf(widest, run)),
    ),
    fold("Other gaps like it", others.length, element("ul", {}, ...others)),
  );
}

export function spreadList(rows: Row[], columns: Column[]): HTMLElement {
  const groups = spreadGroups(rows);
  const cards = groupsOf(
    groups.map(([widest]) => widest),
    likeness,
  ).map((widest) => {
    const rest = groups.flatMap(([first, ...others]) => (widest.includes(first) ? others : []));
    return card(widest, rest, columns);
  });
  const lead =
    cards.length > 0
      ? "Two frameworks can both pass, and spend very different amounts. These are the widest gaps. More is not always worse: a framework that keeps trying may outlast a fault."
      : "There is no large difference in attempts, time, model calls or prompt tokens.";
  return section("spending", "Attempts, time and cost", element("p", {}, lead), ...cards);
}
