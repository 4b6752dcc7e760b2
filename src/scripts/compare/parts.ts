import { unique } from "../../../harness/base/lists.ts";
import type { Verdict } from "../../../harness/schema/vocabulary.ts";
import { isRun } from "../../compare/rows.ts";
import type { Column, Gap, Link, Row, Run } from "../../compare/shapes.ts";
import { badgeOf } from "../../data/harms.ts";
import { capital, GLYPHS, number } from "../../data/words.ts";
import { element } from "../dom.ts";

type Child = Node | string | false | undefined;

export const VERBS: Record<Verdict, string> = {
  pass: "Passes",
  warn: "Warning",
  fail: "Fails",
  info: "Not scored",
};

/** Text of ours, in which `backticks` mark code. */
export const inline = (text: string) =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

export const anchor = ({ text, href }: Link) => element("a", { href }, ...inline(text));

export const mark = (verdict: Verdict) =>
  element("b", { class: `mark ${verdict}`, role: "img", "aria-label": verdict }, GLYPHS[verdict]);

export function harmBadge({ harm, verdict }: Run): HTMLElement {
  const { kind, text } = badgeOf({ harm, verdict });
  return element("span", { class: "harm", "data-harm": kind }, text);
}

export const modesOf = (rows: Row[]) =>
  unique(rows.map(({ mode }) => mode.replace(", streamed", " (streamed)"))).join(", ");

/** One cell for each framework. Each carries its name, so that none needs a heading in view. */
export function sideBySide(
  columns: Column[],
  cellOf: (column: Column, pick: number) => { look?: string | undefined; content: Child[] },
): HTMLElement {
  const sides = columns.map((column, pick) => {
    const { look, content } = cellOf(column, pick);
    const name = element("dt", {}, column.name);
    return element("div", { class: look }, name, element("dd", {}, ...content));
  });
  return element("dl", { class: "sides", "data-picks": `${columns.length}` }, ...sides);
}

/** A result with its reason. `headline` links to the trace. */
export function resultCell(
  cell: Run | Gap | undefined,
  headline: (run: Run) => string,
  ...rest: Child[]
) {
  if (!isRun(cell)) {
    const reason = cell?.reason && element("p", {}, ...inline(cell.reason));
    return { look: "gap", content: [element("p", {}, capital(cell?.gap ?? "")), reason] };
  }
  const trace = element("a", { href: cell.href, title: "Open the trace" }, headline(cell));
  const content = [element("p", {}, mark(cell.verdict), trace), element("p", {}, cell.reason)];
  const standsIn = cell.standsIn && element("p", {}, element("small", {}, "With default settings"));
  return { look: cell.verdict, content: [...content, ...rest, standsIn] };
}

export function causeLines(
  column: Column,
  findings: number[],
  cell: Run | Gap | undefined,
): Child[] {
  const fix = isRun(cell) && cell.fix;
  return [
    ...findings
      .flatMap((place) => column.findings[place] ?? [])
      .map((finding) => element("p", {}, "Why: ", anchor(finding))),
    fix && element("p", {}, anchor({ ...fix, text: capital(fix.text) })),
  ];
}

export const fold = (title: string, total: number, ...content: Child[]) =>
  total > 0 &&
  element("details", {}, element("summary", {}, `${title} (${number(total)})`), ...content);

export const section = (id: string, title: string, ...content: Child[]) =>
  element("section", { id }, element("h2", {}, title), ...content);
