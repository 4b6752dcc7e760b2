import { InvalidArgumentError, type Command } from "commander";
import { limits } from "../../harness/base/limits.ts";
import type { ShardChoice } from "../../harness/measure/shard.ts";
import { lazily } from "../lazily.ts";
import { adaptersOption, listOption, scenariosOption } from "../options.ts";
import { addLiveOptions } from "./measure-live.ts";

const EXAMPLES = `
A filtered run updates only its own trials, and a trial is reused until something that can change
it does. A framework that fails a scenario is a result: only a fault of ours fails the run.

Examples:
  wirebench measure --quick
  wirebench measure --adapter smolagents,langgraph --arena resilience
  wirebench measure --adapter smolagents --scenario transport/429-once --fresh
  wirebench measure --adapter pydantic-ai@2.60.0 --arena resilience --out old-results
  wirebench measure --adapter vanilla --upstream http://127.0.0.1:8000/v1 --model NAME --repeat 3`;

function parseShard(value: string): ShardChoice {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(value)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count && count <= limits.shards) return { index, count };
  throw new InvalidArgumentError(
    `Give I/N, such as 2/3, with I from 1 to N and N at most ${limits.shards}.`,
  );
}

export function addMeasure(program: Command): void {
  const command = program
    .command("measure")
    .description("run adapters on scenarios, and write results and traces")
    .addOption(
      listOption(
        "--adapter <ids>",
        "only these adapters, with commas between; ID@VERSION for another release",
      ),
    )
    .addOption(listOption("--arena <ids>", "only these arenas"))
    .addOption(listOption("--scenario <ids>", "only these scenarios, as ID or ARENA/ID"))
    .addOption(listOption("--api <ids>", "only these APIs, such as chat or responses"))
    .addOption(listOption("--mode <modes>", "only these modes, such as plain, stream or responses"))
    .addOption(listOption("--profile <profiles>", "only these of default and hardened"))
    .option("--out <dir>", "the results folder", "results")
    .option(
      "--quick",
      "the starter adapters' defaults on OpenAI's APIs, with no MCP or long waits",
      false,
    )
    .option("--skip-slow", "leave out the scenarios that wait or loop for long", false)
    .option("--slice", "a fixed, cheap sample of every adapter, API and arena, for CI", false)
    .option("--isolate", "give each trial a fresh process", false)
    .option("--fresh", "run every trial again, whatever is cached", false)
    .option("--strict", "fail if an adapter is unavailable", false)
    .option("--shard <i/n>", "only part I of N, for merge to join", parseShard)
    .addOption(scenariosOption())
    .addOption(adaptersOption())
    .addHelpText("after", EXAMPLES)
    .action(lazily(async () => (await import("../actions/measure.ts")).run));
  addLiveOptions(command);
}
