import { Command } from "commander";
import { codeOf, messageOf } from "../harness/base/errors.ts";
import { printable } from "../harness/terminal/text.ts";
import { optimizeLess } from "../harness/workers/kits/typescript/v8-tuning.ts";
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

optimizeLess();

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

// Exiting, unlike dying of the signal, runs the handlers that end workers and free locks.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.on("SIGHUP", () => process.exit(129));
// Node ignores this, so a write past a file size limit fails like one to a full disk. A library's
// exit hook would die of it, unless the signal has another listener.
process.on("SIGXFSZ", () => {});
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!reportUsageError(error)) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    console.error(
      `${printable(messageOf(error))}\nEarlier results are unchanged. Fix the cause and run it again.`,
    );
    process.exit(1);
  }
}
