import { InvalidArgumentError, Option, type Command } from "commander";
import { InputError } from "../../harness/base/errors.ts";
import { DEFAULT_KEY_VARIABLE } from "../../harness/providers/proxy/key-variable.ts";

export const LIVE_OUT = "live-results";

function countOption(flags: string, description: string, usual: number, most: number): Option {
  return new Option(flags, description).default(usual).argParser((value) => {
    if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  });
}

function parseTemperature(value: string): number | "none" {
  if (value === "none") return value;
  if (/^\d*\.?\d+$/.test(value) && Number(value) <= 2) return Number(value);
  throw new InvalidArgumentError('Give a number from 0 to 2, or "none".');
}

const dependentOptions = () => [
  new Option("--model <name>", "the provider's model"),
  new Option(
    "--key-env <name>",
    `the variable that has the key (default: ${DEFAULT_KEY_VARIABLE})`,
  ),
  new Option("--temperature <n>", 'from 0 to 2, or "none" for a model that takes none')
    .default(0)
    .argParser(parseTemperature),
  countOption("--repeat <n>", "run each task this many times", 1, 100),
  countOption("--max-requests <n>", "stop the run at this many requests", 500, 1_000_000),
  countOption("--concurrency <n>", "trials at once", 4, 64),
  new Option("--allow-model-code", "include adapters that run the model's code").default(false),
];

export function addLiveOptions(measure: Command): void {
  const upstream = new Option("--upstream <url>", `a real provider's base URL; writes ${LIVE_OUT}`);
  for (const option of [upstream.conflicts("shard"), ...dependentOptions()]) {
    measure.addOption(option.helpGroup("Live mode:"));
  }
}

export function refuseLiveOptions(measure: Command): void {
  const isGiven = (option: Option) =>
    measure.getOptionValueSource(option.attributeName()) === "cli";
  const stray = dependentOptions().find(isGiven);
  if (stray) throw new InputError(`${stray.long} is for a live run. Add --upstream, or drop it.`);
}
