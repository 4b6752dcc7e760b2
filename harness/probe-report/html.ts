import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { harnessRoot, projectRoot } from "../base/paths.ts";
import type { Trace } from "../schema/trace.ts";
import type { Verdict } from "../schema/vocabulary.ts";
import { describeTrace } from "../terminal/describe-trace.ts";
import { passedBy, type Comparison } from "./comparison.ts";
import { markup, Markup } from "./markup.ts";
import type { ProbeReport } from "./report.ts";
import { countOf, explanationOf, skipsOf, tally, type Row, type Standing } from "./rows.ts";

const STYLES = [
  join(projectRoot, "src", "styles", "theme.css"),
  join(projectRoot, "src", "styles", "marks.css"),
  join(harnessRoot, "probe-report", "report.css"),
];
const GLYPHS: Partial<Record<Standing | Verdict, string>> = { pass: "✓", warn: "!", fail: "✗" };
const SHOWN_LOG = 4000;

const mark = (standing: Standing | Verdict, label: string = standing) =>
  markup`<b class="mark ${standing}" role="img" aria-label="${label}" title="${label}">${GLYPHS[standing] ?? "?"}</b>`;

function headline(rows: Row[]): string {
  const judged = countOf(rows, "pass", "warn", "fail");
  const failed = countOf(rows, "fail") || "none";
  return `Your agent fails ${failed} of ${judged} scenario${judged === 1 ? "" : "s"}`;
}

function matrixRow(row: Row, comparison: Comparison): Markup {
  const cells = comparison.adapters.map(({ name }, column) => {
    const trial = comparison.cells.get(row)?.[column];
    const label = trial && `${name}: ${trial.verdict}, ${trial.outcome} (${trial.mode})`;
    return markup`<td>${trial && mark(trial.verdict, label)}</td>`;
  });
  const others = cells.length > 0 && markup`<td>${passedBy(comparison, row)}</td>${cells}`;
  return markup`<tr><th scope="row"><a href="#${row.id}">${row.title}</a></th><td class="own">${mark(row.standing)} ${row.trial?.outcome ?? "not judged"}</td>${others}</tr>\n`;
}

function matrix(rows: Row[], comparison: Comparison): Markup {
  const names = comparison.adapters.map(
    ({ name, packages }) =>
      markup`<th scope="col"><span class="upright">${name} <small>${Object.values(packages)[0]}</small></span></th>`,
  );
  const compared = names.length > 0;
  const source = compared
    ? "The frameworks ran with their defaults and the harness's own prompt and tools. They are shown in your agent's mode where they were measured in it. An empty cell was not measured."
    : "No baseline has these scenarios, so there is nothing to set beside your agent.";
  return markup`<h2 id="beside">Beside the frameworks</h2>
<p>${source}</p>
<p>${mark("pass")} pass &ensp; ${mark("warn")} warn &ensp; ${mark("fail")} fail &ensp; ${mark("undecided")} no verdict</p>
<div class="scroll" role="region" aria-labelledby="beside" tabindex="0"><table>
<thead><tr><th scope="col">Scenario</th><th scope="col" class="own">Your agent</th>${compared && markup`<th scope="col">Others<br>passing</th>`}${names}</tr></thead>
<tbody>${rows.map((row) => matrixRow(row, comparison))}</tbody>
</table></div>`;
}

function evidence(trace: Trace): Markup {
  const timeline = stripVTControlCharacters(describeTrace({ ...trace, log: "" }, false));
  const { log } = trace;
  const printed = log.length > SHOWN_LOG ? `…${log.slice(-SHOWN_LOG)}` : log;
  return markup`<details><summary>The trace, and what it printed</summary><pre>${timeline}</pre><pre>${printed}</pre></details>`;
}

/** Without --site an address is only a path, which leads nowhere from this file. */
const link = (address: string) =>
  URL.canParse(address)
    ? markup`<a href="${address}">${address}</a>`
    : markup`<code>${address}</code>`;

function article(row: Row): Markup {
  const terms = explanationOf(row).map(
    ([label, text, address]) =>
      markup`<dt>${label}</dt><dd>${text} ${address && link(address)}</dd>`,
  );
  return markup`<article id="${row.id}"><h3>${mark(row.standing)} ${row.title} <small>${row.id}${row.change && ` (${row.change})`}</small></h3>
${row.standing !== "pass" ? markup`<dl>${terms}</dl>` : markup`<p>${row.reason}</p>`}${row.trace && evidence(row.trace)}</article>\n`;
}

function section(title: string, parts: Markup[]): Markup | false {
  return parts.length > 0 && markup`<h2>${title}</h2>\n${parts}`;
}

/** One file with no script, which loads nothing. */
export function htmlReport(report: ProbeReport): string {
  const { label, measuredAt, about, framework, rows, comparison, gate } = report;
  const styles = new Markup(STYLES.map((file) => readFileSync(file, "utf8")).join("\n"));
  const articles = (...standings: Standing[]) =>
    rows.filter(({ standing }) => standings.includes(standing)).map(article);
  const skips = skipsOf(rows).map(
    ([reason, ids]) => markup`<p>${reason}<br><small>${ids.join(", ")}</small></p>\n`,
  );
  const ran = rows.filter(({ standing }) => standing !== "skipped");
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${headline(rows)} · Wirebench</title>
<style>${styles}</style>
</head>
<body><main>
<small>Wirebench probe, ${measuredAt.slice(0, 10)}</small>
<h1>${headline(rows)}</h1>
<p>${tally(rows)}.</p>
${gate.notes.map((note) => markup`<p>${note}</p>`)}
<pre>${label}</pre>
<p>${about.join(" ")} ${framework}</p>
${matrix(ran, comparison)}
${section("Failures", articles("fail"))}
${section("Warnings", articles("warn"))}
${section("No verdict", articles("error", "undecided"))}
${section("Skipped", skips)}
${section("Passes", articles("pass"))}
</main></body>
</html>
`.text;
}
