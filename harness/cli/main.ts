import { Command } from "commander";
import { codeOf, messageOf } from "../input/input-error.ts";
import { addBaseline } from "./baseline.ts";
import { addBuild } from "./build.ts";
import { addBump } from "./bump.ts";
import { addDiff } from "./diff.ts";
import { addGateway } from "./gateway.ts";
import { addList } from "./list.ts";
import { addMeasure } from "./measure.ts";
import { addMerge } from "./merge.ts";
import { addProbe } from "./probe.ts";
import { addServe } from "./serve.ts";
import { addShow } from "./show.ts";
import { printable } from "./terminal/text.ts";
import { reportUsageError } from "./usage-error.ts";
import { addValidate } from "./validate.ts";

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
  addBump,
  addMerge,
  addGateway,
  addProbe,
]) {
  add(program);
}

// Exiting, unlike dying of the signal, runs the handlers that end workers and free locks.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.on("SIGHUP", () => process.exit(129));
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!reportUsageError(error)) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    console.error(
      `${printable(messageOf(error))}\nEarlier results are unchanged. Mend the cause and run it again.`,
    );
    process.exit(1);
  }
}
