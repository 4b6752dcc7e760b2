import { unique } from "../../../harness/base/lists.ts";
import { causesOf } from "../../compare/problems.ts";
import { isRun } from "../../compare/rows.ts";
import type { Column, Row } from "../../compare/shapes.ts";
import { HARM_NAMES, HARM_ORDER } from "../../data/harms.ts";
import { count } from "../../data/words.ts";
import { element } from "../dom.ts";
import { inline, section, sideBySide } from "./parts.ts";

const line = (label: string, sides: HTMLElement) =>
  element("article", { class: "difference brief" }, element("h3", {}, label), sides);

function failures(rows: Row[], pick: number) {
  const failing = causesOf(rows, pick).filter(({ worst }) => worst.verdict === "fail");
  const ran = rows.filter(({ cells }) => isRun(cells[pick])).length;
  const byHarm = HARM_ORDER.flatMap((harm) => {
    const { length } = failing.filter(({ worst }) => worst.harm === harm);
    return length > 0 ? element("p", {}, `${HARM_NAMES[harm]}: ${length}`) : [];
  });
  const total = `${count(failing.length, "cause")} in ${count(ran, "trial")}`;
  return { content: [element("p", {}, total), ...byHarm] };
}

export function factTable(rows: Row[], columns: Column[]): HTMLElement {
  const labels = unique(columns.flatMap(({ facts }) => facts.map(({ label }) => label)));
  const factOf = ({ facts }: Column, label: string) => facts.find((each) => each.label === label);
  const textsOf = (label: string) => columns.map((column) => factOf(column, label)?.text);
  const all = (text: string) => (label: string) => textsOf(label).every((each) => each === text);
  const [shared, lacking] = [labels.filter(all("yes")), labels.filter(all("no"))];
  const lines = labels
    .filter((label) => !shared.includes(label) && !lacking.includes(label))
    .map((label) =>
      line(
        label,
        sideBySide(columns, (column) => {
          const { text = "not measured", href, note } = factOf(column, label) ?? {};
          const value = element("p", {}, element(href ? "a" : "span", { href }, text));
          return { content: [value, note && element("p", {}, ...inline(note))] };
        }),
      ),
    );
  const listed = (words: string, some: string[]) =>
    some.length > 0 && element("p", { class: "aside" }, `${words}: ${some.join(" · ")}`);
  return section(
    "features",
    "Failures, versions and features",
    line(
      "Causes of failure, by harm. More features mean more trials, so this is no score.",
      sideBySide(columns, (_column, pick) => failures(rows, pick)),
    ),
    ...lines,
    listed("All of them have", shared),
    listed("None of them has", lacking),
  );
}
