import { join } from "node:path";
import { InputError } from "../../harness/base/errors.ts";
import { displayPath } from "../../harness/files/read-text.ts";
import { countOf, tally } from "../../harness/probe-report/rows.ts";
import { terminalReport } from "../../harness/probe-report/terminal.ts";
import {
  chooseBaseline,
  REPORT_FILE,
  writeReports,
} from "../../harness/probe-report/write-reports.ts";
import { commandTarget } from "../../harness/probe/command-target.ts";
import type { ProbeOptions } from "../../harness/probe/options.ts";
import { probe } from "../../harness/probe/probe.ts";
import type { Target } from "../../harness/probe/target.ts";
import { printable, seconds } from "../../harness/terminal/text.ts";
import { createProgress } from "../output/progress.ts";

type Flags = Omit<ProbeOptions, "target" | "tool" | "answerTool"> &
  Partial<Pick<ProbeOptions, "tool" | "answerTool">> & { baseline?: string; input?: string };

function targetOf(command: string[], { input, model }: Flags): Target {
  if (!command[0]) {
    throw new InputError(
      "Give the agent's command after --, as in: wirebench probe -- python agent.py",
    );
  }
  return commandTarget({ command, input, model });
}

export async function run(command: string[], flags: Flags): Promise<void> {
  const target = targetOf(command, flags);
  if (flags.patient && flags.deadline !== undefined) {
    throw new InputError("--patient and --deadline each set the deadline. Give one of them.");
  }
  const began = Date.now();
  const baseline = chooseBaseline(flags.baseline);
  const options = { tool: [], answerTool: [], ...flags, target };
  const progress = createProgress({ showsPreparing: false });
  const probed = await probe(options, progress).finally(() => progress.stop());
  const { rows, comparison } = writeReports(flags.out, probed, baseline);

  const closing = [
    `${tally(rows)}, in ${seconds(Date.now() - began)}.`,
    `Report: ${displayPath(join(flags.out, REPORT_FILE))}`,
    `A trace: wirebench show probe ${rows[0]?.id} --results ${displayPath(flags.out)}`,
  ];
  console.log(`\n${terminalReport(rows, comparison)}\n\n${printable(closing.join("\n"))}`);
  if (countOf(rows, "fail", "error") > 0) process.exitCode = 1;
}
