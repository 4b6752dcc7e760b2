import { markup, type Markup } from "./markup.ts";
import type { ProbeReport } from "./report.ts";
import { explanationText, type Row } from "./rows.ts";

const secondsOf = ({ trace }: Row) => (trace?.ending.at ?? 0) / 1000;

/** A known failure is skipped, as test runners report one that they expect. It is never a pass. */
function kindOf({ standing, blocks }: Row) {
  if (blocks) return standing === "error" ? "error" : "failure";
  return standing === "pass" || standing === "warn" ? "pass" : "skipped";
}

/** JUnit has no warning, so a `warn` passes with its explanation as output. */
function detailOf(row: Row): Markup | false {
  const { standing, reason, trial } = row;
  switch (kindOf(row)) {
    case "failure":
      return markup`<failure type="${trial?.outcome}" message="${reason}">${explanationText(row)}</failure>`;
    case "error":
      return markup`<error message="${reason}">${explanationText(row)}</error>`;
    case "skipped":
      return markup`<skipped message="${standing === "fail" && "Known failure. "}${reason}"/>`;
    case "pass":
      return (
        standing === "warn" && markup`<system-out>Warning\n${explanationText(row)}</system-out>`
      );
  }
}

function testCase(row: Row): Markup {
  const [arena] = row.id.split("/");
  return markup`    <testcase classname="wirebench.${arena}" name="${row.id}: ${row.title}" time="${secondsOf(row).toFixed(3)}">${detailOf(row)}</testcase>\n`;
}

export function junitReport({ rows }: ProbeReport): string {
  const count = (kind: string) => rows.filter((row) => kindOf(row) === kind).length;
  const time = rows.reduce((total, row) => total + secondsOf(row), 0).toFixed(3);
  const counts = markup`tests="${rows.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}" time="${time}"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="wirebench" ${counts}>
  <testsuite name="wirebench probe" ${counts}>
${rows.map(testCase)}  </testsuite>
</testsuites>
`.text;
}
