import type { Trial } from "../../results/results-schema.ts";
import { verdictSchema } from "../../results/vocabulary.ts";
import type { Measured } from "../../run/measure.ts";
import { table } from "./text.ts";

const count = (trials: Trial[], test: (trial: Trial) => boolean) => trials.filter(test).length;

/** One row for each adapter of the run. */
export function summaryTable({ run }: Measured): string {
  const rows = run.adapters.map(({ id, packages }) => {
    const own = run.trials.filter(({ adapter }) => adapter === id);
    const ran = own.filter(({ trace }) => trace !== null);
    return [
      id,
      Object.values(packages)[0] ?? "",
      ...verdictSchema.options.map((verdict) => count(ran, (trial) => trial.verdict === verdict)),
      count(own, ({ outcome }) => outcome === "unsupported"),
      count(own, ({ outcome }) => outcome === "unavailable"),
      run.errors.filter(({ adapter }) => adapter === id).length,
    ];
  });
  return table(
    ["adapter", "version", ...verdictSchema.options, "unsupported", "unavailable", "errors"],
    rows,
  );
}
