import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../harness/base/errors.ts";
import { displayPath, readText } from "../../harness/files/read-text.ts";
import { replaceFile } from "../../harness/files/replace-file.ts";
import { chooseBaseline } from "../../harness/probe-report/choose-baseline.ts";
import { readExpectFile, writeExpectFile } from "../../harness/probe-report/expect-file.ts";
import { reportOf } from "../../harness/probe-report/report.ts";
import { tally } from "../../harness/probe-report/rows.ts";
import { terminalReport } from "../../harness/probe-report/terminal.ts";
import {
  refuseOthersReports,
  REPORT_FILE,
  writeReports,
} from "../../harness/probe-report/write-reports.ts";
import { checkContractFlags } from "../../harness/probe/check-contract.ts";
import { commandTarget } from "../../harness/probe/command-target.ts";
import type { ProbeOptions } from "../../harness/probe/options.ts";
import { probe } from "../../harness/probe/probe.ts";
import type { Target } from "../../harness/probe/target.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { printable, seconds } from "../../harness/terminal/text.ts";
import { probeSummary } from "../output/probe-summary.ts";
import { createProgress } from "../output/progress.ts";
import { chooseService, type ServiceFlags } from "./probe-service.ts";

interface ReportFlags {
  baseline?: string;
  expect?: string;
  writeExpect: boolean;
  site?: string;
  summary?: string;
}

const textIn = (file: string) => (existsSync(file) ? readText(file) : "");

type Flags = Omit<ProbeOptions, "target" | "tool" | "answerTool"> &
  Partial<Pick<ProbeOptions, "tool" | "answerTool">> & { input?: string } & ReportFlags &
  ServiceFlags;

function targetOf(command: string[], { input, model }: Flags): Target {
  if (!command[0]) {
    throw new InputError(
      "Give the agent's command after --, as in: wirebench probe -- python agent.py\nFor a running service, give --trigger URL.",
    );
  }
  return commandTarget({ command, input, model });
}

export async function run(command: string[], flags: Flags): Promise<void> {
  if (flags.patient && flags.deadline !== undefined) {
    throw new InputError("--patient and --deadline each set the deadline. Give one of them.");
  }
  const { out, site, summary, writeExpect } = flags;
  if (writeExpect && flags.expect === undefined) {
    throw new InputError("--write-expect needs a file. Name it with --expect.");
  }
  checkContractFlags(flags);
  refuseOthersReports(out);
  // A file that cannot be read is better found before the run than after it.
  if (summary) textIn(summary);
  const began = Date.now();
  const arenas = loadArenas(flags.scenarios, { anyMode: true });
  const listed = flags.expect && readExpectFile(flags.expect, arenas, { create: writeExpect });
  const baseline = chooseBaseline(flags.baseline);
  const service = await chooseService(command, flags);
  const target = service ?? targetOf(command, flags);
  // A service has one address for the gateway, so it meets one scenario at a time.
  const options = { tool: [], answerTool: [], ...flags, target, ...(service && { jobs: 1 }) };
  const progress = createProgress({ showsPreparing: false });
  const probed = await probe(arenas, options, progress).finally(() => {
    progress.stop();
    return target.close?.();
  });

  const expected = listed && writeExpect ? writeExpectFile(listed, probed.results.trials) : listed;
  const report = reportOf(probed, { baseline, site, expected: expected || undefined });
  writeReports(out, report);
  if (summary)
    replaceFile(summary, [textIn(summary), probeSummary(report)].filter(Boolean).join("\n"));

  const { rows, gate } = report;
  const closing = [
    `${tally(rows)}, in ${seconds(Date.now() - began)}.`,
    ...(listed && writeExpect ? [`Wrote ${displayPath(listed.path)}. Commit it.`] : []),
    ...gate.notes,
    `Report: ${displayPath(join(out, REPORT_FILE))}`,
    `A trace: wirebench show probe ${rows[0]?.id} --results ${displayPath(out)}`,
  ];
  console.log(`\n${terminalReport(report)}\n\n${printable(closing.join("\n"))}`);
  if (gate.failed) process.exitCode = 1;
}
