import type { Command } from "commander";
import { displayPath } from "../input/read-text.ts";
import { resultsFile } from "../results/load.ts";
import type { MeasureOptions } from "../run/measure.ts";
import { adaptersOption, listOption, scenariosOption } from "./options.ts";
import { createProgress } from "./terminal/progress.ts";
import { summaryTable } from "./terminal/summary.ts";
import { printable, seconds } from "./terminal/text.ts";

const EXAMPLES = `
A filtered run updates only its own trials, and a trial is reused until something that can change
it does. A framework that fails a scenario is a result: only a fault of ours fails the run.

Examples:
  wirebench measure --quick
  wirebench measure --adapter smolagents,langgraph --arena resilience
  wirebench measure --adapter smolagents --scenario transport/429-once --fresh`;

async function run(options: Omit<MeasureOptions, "progress"> & { strict: boolean }): Promise<void> {
  const [{ measure }, { failedGates }] = await Promise.all([
    import("../run/measure.ts"),
    import("../run/gates.ts"),
  ]);
  const began = Date.now();
  const progress = createProgress();
  const measured = await measure({ ...options, progress }).finally(() => progress.stop());
  const {
    run: { adapters, trials },
    cached,
    results,
  } = measured;

  console.log(`\n${summaryTable(measured)}\n`);
  const file = displayPath(resultsFile(options.out));
  console.log(
    `${trials.length} trials (${cached} reused) in ${seconds(Date.now() - began)}. Results: ${file}`,
  );
  for (const { id, unavailable } of adapters) {
    if (unavailable) console.error(printable(`${id} is unavailable: ${unavailable}`));
  }
  const stale = new Set(results.trials.flatMap((trial) => (trial.stale ? trial.adapter : [])));
  if (stale.size > 0) {
    console.error(
      `Some trials are from other versions. Renew them with --adapter ${[...stale].join(",")}.`,
    );
  }
  const failures = failedGates(measured, options.strict);
  for (const failure of failures) console.error(printable(`error: ${failure}`));
  if (failures.length > 0) process.exitCode = 1;
}

export function addMeasure(program: Command): void {
  program
    .command("measure")
    .description("run adapters on scenarios, and write results and traces")
    .addOption(listOption("--adapter <ids>", "only these adapters, with commas between"))
    .addOption(listOption("--arena <ids>", "only these arenas"))
    .addOption(listOption("--scenario <ids>", "only these scenarios, as ID or ARENA/ID"))
    .addOption(listOption("--mode <modes>", "only these of plain, stream and responses"))
    .addOption(listOption("--profile <profiles>", "only these of default and hardened"))
    .option("--out <dir>", "the results folder", "results")
    .option("--quick", "the starter adapters with their defaults, and no long waits", false)
    .option("--isolate", "give each trial a fresh process", false)
    .option("--fresh", "run every trial again, whatever is cached", false)
    .option("--strict", "fail if an adapter is unavailable", false)
    .addOption(scenariosOption())
    .addOption(adaptersOption())
    .addHelpText("after", EXAMPLES)
    .action(run);
}
