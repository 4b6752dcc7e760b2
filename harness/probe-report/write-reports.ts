import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/errors.ts";
import { displayPath } from "../files/read-text.ts";
import { replaceFiles } from "../files/replace-file.ts";
import { htmlReport } from "./html.ts";
import { junitReport } from "./junit.ts";
import type { ProbeReport } from "./report.ts";

export const REPORT_FILE = "report.html";

/** Each report, with text that every release has put in it. */
const REPORTS = [
  { name: "junit.xml", mark: /^<\?xml[^>]*>\s*<testsuites name="wirebench"/, write: junitReport },
  { name: REPORT_FILE, mark: /<body><main>\s*<small>Wirebench probe, /, write: htmlReport },
];

/** Other tools write files of these names too. */
export function refuseOthersReports(out: string): void {
  if (!statSync(out, { throwIfNoEntry: false })?.isDirectory()) return;
  for (const { name, mark } of REPORTS) {
    const file = join(out, name);
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found || (found.isFile() && mark.test(readFileSync(file, "utf8")))) continue;
    throw new InputError(
      `${displayPath(file)} was not written by a probe, and would be replaced. Move it, or choose another --out.`,
    );
  }
}

export function writeReports(out: string, report: ProbeReport): void {
  refuseOthersReports(out);
  replaceFiles(REPORTS.map(({ name, write }) => [join(out, name), write(report)]));
}
