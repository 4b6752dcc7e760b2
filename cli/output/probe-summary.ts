import type { ProbeReport } from "../../harness/probe-report/report.ts";
import {
  explanationOf,
  groupAlike,
  skipsOf,
  tally,
  type Row,
} from "../../harness/probe-report/rows.ts";
import { markdownStyle } from "./describe-diff.ts";

const text = (words: string) => markdownStyle.text(words);

const line = (...cells: string[]) => `| ${cells.join(" | ")} |`;

function table(rows: Row[]): string[] {
  const cells = rows.map(({ standing, change, id, title, trial }) => {
    const verdict = change ? `${standing} (${change})` : standing;
    return line(...[verdict, id, title, trial?.outcome ?? ""].map(text));
  });
  const head = [line("Verdict", "Scenario", "Title", "Outcome"), line("-", "-", "-", "-")];
  return rows.length > 0 ? [[...head, ...cells].join("\n")] : [];
}

function explanation([row, ...alike]: Row[]): string {
  const parts = explanationOf({ ...row, ...(alike.length > 0 && { situation: undefined }) });
  const items = parts.map(([label, words, address]) => {
    const link = address && (URL.canParse(address) ? `<${address}>` : text(address));
    return `- **${label}:** ${[text(words), link].filter(Boolean).join(" ")}`;
  });
  const ids = [row ?? [], alike].flat().map(({ id }) => text(id));
  return [`#### ${ids.join(", ")}\n`, ...items].join("\n");
}

const folded = (title: string, parts: string[]) =>
  parts.length > 0 ? [`<details><summary>${title}</summary>`, ...parts, "</details>"] : [];

/** For a CI job's summary page. What fails the probe is in view, and the rest is folded away. */
export function probeSummary({ label, about, framework, rows, gate }: ProbeReport): string {
  const blocking = rows.filter(({ blocks }) => blocks);
  const others = rows.filter(({ blocks, standing }) => !blocks && standing !== "skipped");
  const explained = others.filter(({ standing }) => standing !== "pass");
  const skips = skipsOf(rows).map(([reason, ids]) => `- ${text(`${reason} (${ids.join(", ")})`)}`);
  const blocks = [
    `### Wirebench probe ${gate.failed ? "failed" : "passed"}: ${tally(rows)}`,
    text([`Probed: ${label}.`, ...about, framework ?? []].flat().join(" ")),
    ...gate.notes.map(text),
    ...table(blocking),
    ...groupAlike(blocking).map(explanation),
    ...folded("Scenarios that do not fail the probe", [
      ...table(others),
      ...groupAlike(explained).map(explanation),
    ]),
    ...folded("Skipped, and so not tested", skips.length > 0 ? [skips.join("\n")] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
