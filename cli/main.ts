import { codeOf, messageOf } from "../harness/base/errors.ts";
import { printable } from "../harness/terminal/text.ts";
import { optimizeLess } from "../harness/workers/kits/typescript/v8-tuning.ts";
import { runCommand } from "./program.ts";

optimizeLess();

// Exiting, unlike dying of the signal, runs the handlers that end workers and free locks.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.on("SIGHUP", () => process.exit(129));
// Node ignores this, so a write past a file size limit fails like one to a full disk. A library's
// exit hook would die of it, unless the signal has another listener.
process.on("SIGXFSZ", () => {});
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : 1));

try {
  await runCommand(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Error && "syscall" in error)) throw error;
  console.error(
    `${printable(messageOf(error))}\nEarlier results are unchanged. Fix the cause and run it again.`,
  );
  process.exit(1);
}
