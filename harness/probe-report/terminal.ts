import { colors } from "../terminal/colors.ts";
import { indent, paintVerdict, printable, table } from "../terminal/text.ts";
import { passedBy, type Comparison } from "./comparison.ts";
import type { ProbeReport } from "./report.ts";
import { explanationText, groupAlike, skipsOf, type Row, type Standing } from "./rows.ts";

function paint(standing: Standing): string {
  if (standing === "undecided" || standing === "skipped") return standing;
  return paintVerdict[standing === "error" ? "fail" : standing](standing);
}

function overview(rows: Row[], comparison: Comparison): string {
  const compared = comparison.adapters.length > 0;
  const head = ["verdict", "scenario", "outcome", "attempts", compared ? "others passing" : []];
  const cells = rows.map((row) => [
    row.standing,
    row.id,
    row.trial?.outcome ?? "",
    row.trial?.attempts ?? "",
    compared ? passedBy(comparison, row) : [],
  ]);
  const [titles, ...lines] = table(
    head.flat(),
    cells.map((row) => row.flat()),
  ).split("\n");
  // Colour comes last, because the table writes out any escape in its cells.
  const painted = rows.map(({ standing }, at) => lines[at]?.replace(standing, paint(standing)));
  return [titles, ...painted].join("\n");
}

function explanation(alike: Row[]): string {
  const headings = alike.map(
    ({ standing, id, title }) => `${paint(standing)} ${colors.bold(id)}: ${printable(title)}`,
  );
  const shared = { ...alike[0], ...(alike.length > 1 && { situation: undefined }) };
  return [...headings, indent(printable(explanationText(shared)), 2)].join("\n");
}

/** A warning or a known failure gets one line, so that what fails the probe stays in view. */
function warning({ standing, id, title, reason, change, note }: Row): string {
  const line = `${paint(standing)}${change ? " (known)" : ""} ${colors.bold(id)}: ${printable(`${title}. ${reason}`)}`;
  const helps = !change && (note?.fix ?? note?.finding);
  return helps ? `${line}\n${indent(printable(explanationText({ note })), 2)}` : line;
}

/** The table, what was skipped, and last what needs mending, where a reader's eye ends up. */
export function terminalReport({ rows, comparison, framework }: ProbeReport): string {
  const ran = rows.filter(({ standing }) => standing !== "skipped");
  const skips = skipsOf(rows).map(
    ([reason, ids]) => `Skipped: ${printable(reason)}\n${colors.dim(indent(ids.join(", "), 2))}`,
  );
  const isBrief = ({ standing, blocks }: Row) => !blocks && ["warn", "fail"].includes(standing);
  const warnings = rows.filter(isBrief).map(warning);
  const explained = groupAlike(
    rows.filter(({ standing, blocks }) => blocks || standing === "undecided"),
  );
  return [
    overview(ran, comparison),
    skips.join("\n"),
    framework && printable(framework),
    warnings.join("\n"),
    ...explained.map(explanation),
  ]
    .filter(Boolean)
    .join("\n\n");
}
