import { unique } from "../../../harness/base/lists.ts";
import { leadingAmong, problemsIn, type Problem, type Standing } from "../../compare/problems.ts";
import type { Column, Row } from "../../compare/shapes.ts";
import { count } from "../../data/words.ts";
import { element } from "../dom.ts";
import { anchor, causeLines, fold, harmBadge, modesOf, resultCell } from "./parts.ts";
import { section, sideBySide, VERBS } from "./parts.ts";

function card({ owner, finding, worst, rows, sides }: Problem, columns: Column[]): HTMLElement {
  const scenarios = unique(rows.map(({ href }) => href));
  const first = { text: rows[0]?.title ?? "", href: rows[0]?.href ?? "" };
  const written = finding === undefined ? undefined : columns[owner]?.findings[finding];
  const scenario = element("a", { href: first.href }, first.text);
  const others = scenarios.length > 1 ? `, one of ${count(scenarios.length, "scenario")}` : "";
  const title = written ? anchor(written) : scenario.cloneNode(true);
  return element(
    "article",
    { class: "difference" },
    element("h3", {}, harmBadge(worst), " ", `${columns[owner]?.name}: `, title),
    element("p", { class: "aside" }, "Seen in ", scenario, `${others}. On ${modesOf(rows)}.`),
    sideBySide(columns, (column, pick) => {
      const { worst, alike = 0, ran = 0, findings = [] } = sides[pick] ?? {};
      const share =
        ran < 2 ? "" : alike === ran ? ` in all ${ran} trials` : ` in ${alike} of ${ran} trials`;
      const further = findings.filter((each) => pick !== owner || each !== finding);
      const causes = causeLines(column, further, worst);
      return resultCell(worst, ({ verdict }) => VERBS[verdict] + share, ...causes);
    }),
  );
}

export function problemList(rows: Row[], columns: Column[]): HTMLElement {
  const problems = problemsIn(rows);
  const having = (wanted: Standing) => problems.filter(({ standing }) => standing === wanted);
  const cards = (some: Problem[]) => some.map((problem) => card(problem, columns));
  const folded = (title: string, some: Problem[]) => fold(title, some.length, ...cards(some));
  const clear = having("clear");
  const leading = leadingAmong(clear);
  const rest = clear.filter((problem) => !leading.includes(problem));
  const lead =
    clear.length > 0
      ? "In each, one framework goes wrong where another does better. These are the worst few, and the worst of each other kind of harm. Each cause is listed once, however many scenarios show it."
      : "No problem of one framework is absent from another.";
  return section(
    "differences",
    "The differences that matter most",
    element("p", {}, lead),
    ...cards(leading),
    folded(
      "More failures that another avoids",
      rest.filter(({ worst }) => worst.verdict === "fail"),
    ),
    folded(
      "Minor problems that another avoids",
      rest.filter(({ worst }) => worst.verdict === "warn"),
    ),
    folded("Problems that differ only in some scenarios or modes", having("partial")),
    folded("Problems that none of them avoids", having("shared")),
    folded("Problems in scenarios that only one of them ran", having("alone")),
  );
}
