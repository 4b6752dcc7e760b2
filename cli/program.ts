import { Command } from "commander";
import { printable } from "../harness/terminal/text.ts";
import { addBaseline } from "./commands/baseline.ts";
import { addBisect } from "./commands/bisect.ts";
import { addBuild } from "./commands/build.ts";
import { addBump } from "./commands/bump.ts";
import { addCheckWorker } from "./commands/check-worker.ts";
import { addDiff } from "./commands/diff.ts";
import { addGateway } from "./commands/gateway.ts";
import { addHistory } from "./commands/history.ts";
import { addList } from "./commands/list.ts";
import { addMeasure } from "./commands/measure.ts";
import { addMerge } from "./commands/merge.ts";
import { addPin } from "./commands/pin.ts";
import { addProbe } from "./commands/probe.ts";
import { addServe } from "./commands/serve.ts";
import { addShow } from "./commands/show.ts";
import { addValidate } from "./commands/validate.ts";
import { reportUsageError } from "./usage-error.ts";

function newProgram(): Command {
  const program = new Command("wirebench")
    .description(
      "Runs real agent frameworks against a scripted gateway, and builds a site of the findings.",
    )
    .addHelpText(
      "after",
      "\nExit status: 0 done, 1 a gate failed or results differ, 2 wrong usage or input.",
    )
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();
  for (const add of [
    addMeasure,
    addBuild,
    addServe,
    addList,
    addShow,
    addValidate,
    addDiff,
    addBaseline,
    addCheckWorker,
    addPin,
    addBump,
    addBisect,
    addHistory,
    addMerge,
    addGateway,
    addProbe,
  ]) {
    add(program);
  }
  return program;
}

/** Runs one command. Wrong usage or input gets its message and exit status here. */
export async function runCommand(args: string[]): Promise<void> {
  try {
    await newProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!reportUsageError(error)) throw error;
  }
}
