import { InvalidArgumentError, type Command } from "commander";
import { isRecord, tryParseJson } from "../../harness/base/json.ts";
import { SHARED_MODEL } from "../../harness/base/shared-model.ts";
import type { ToolChoice } from "../../harness/probe/options.ts";
import type { Json } from "../../harness/schema/trace.ts";
import { siteAddress } from "../diff-options.ts";
import { lazily } from "../lazily.ts";
import { listOption, scenariosOption } from "../options.ts";
import { addServiceOptions } from "./probe-service.ts";

const MOST_SECONDS = 3600;

const EXAMPLES = `
The command runs once for each scenario, with the addresses of OpenAI, Anthropic and Gemini set to
the gateway, and dummy keys. It must do one task and exit. In its arguments and --input, these are
filled in:
  {base_url} {origin} {mcp} {api_key} {model} {task} {timeout} {timeout_ms}

By default it meets the provider faults, the broken streams and a call of an unknown tool. Its own
tools are real, so the model calls only those named with --tool. The exit status is 1 on a fail.

Only an exit status other than 0, --status-path or --error-line proves that it reported an error.

Examples:
  wirebench probe -- python agent.py
  wirebench probe --expect known-failures.yaml --write-expect -- python agent.py
  wirebench probe -- ./agent --url {base_url} --key {api_key} "Say hello"
  wirebench probe --arena resilience --tool 'weather={"city": "Oslo"}' -- node agent.js`;

function parseArguments(json: string): ToolChoice["args"] {
  const value = tryParseJson(json);
  return isRecord(value) ? (value as Record<string, Json>) : undefined;
}

export function parseTool(value: string, earlier: ToolChoice[] = []): ToolChoice[] {
  const [, names = "", json] = /^([^=]*)(?:=(.*))?$/s.exec(value) ?? [];
  const args = json === undefined ? undefined : parseArguments(json);
  const chosen = names.split(",").map((name) => ({ name: name.trim(), ...(args && { args }) }));
  if (chosen.some(({ name }) => name === "") || (json !== undefined && !args)) {
    throw new InvalidArgumentError(
      `Give NAME, or NAME=ARGUMENTS with a JSON object, as in 'weather={"city": "Oslo"}'.`,
    );
  }
  const all = [...earlier, ...chosen];
  if (new Set(all.map(({ name }) => name)).size === all.length) return all;
  throw new InvalidArgumentError("Name each tool once.");
}

function parseSeconds(value: string): number {
  const number = /^\d*\.?\d+$/.test(value) ? Number(value) : 0;
  if (number > 0 && number <= MOST_SECONDS) return number;
  throw new InvalidArgumentError(`Give a number of seconds, above 0 and at most ${MOST_SECONDS}.`);
}

function parseJobs(value: string): number {
  if (/^[1-9]\d{0,2}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Give a whole number from 1 to 999.");
}

function parseText(value: string): string {
  if (value.trim() !== "") return value;
  throw new InvalidArgumentError("Give some text, or leave the flag out.");
}

export function addProbe(program: Command): void {
  const probe = program
    .command("probe")
    .description("run your own agent through the faults, with no adapter")
    .usage("[options] -- <command...>")
    .argument("[command...]", "the program and its arguments, run with no shell")
    .addOption(listOption("--arena <ids>", "these arenas, in place of the default scenarios"))
    .addOption(listOption("--scenario <ids>", "only these scenarios, as ID or ARENA/ID"))
    .addOption(scenariosOption())
    .option("--tool <name[=json]>", "a tool that may really run, and its arguments", parseTool)
    .addOption(listOption("--answer-tool <names>", "a tool through which the model answers"))
    .option("--reply <text>", "the model's answer, for an agent that parses it", parseText)
    .option("--status-path <jsonpath>", "a field of its JSON result that changes on an error")
    .option("--answer-path <jsonpath>", "where the answer is in its JSON result")
    .option("--error-line <regex>", "a line that it prints only on an error", parseText)
    .option("--input <text>", "a line for the command's standard input")
    .option(
      "--model <name>",
      "the value of {model}, which /models lists too",
      parseText,
      SHARED_MODEL,
    )
    .option("--deadline <seconds>", "fail a run that takes longer, as hung", parseSeconds)
    .option("--patient", "wait as long as the site does: up to five minutes", false)
    .option("--startup <seconds>", "how long to wait for the first request", parseSeconds, 30)
    .option("--jobs <number>", "the most copies of the command alive at once", parseJobs, 16)
    .option("--out <dir>", "the folder for results and reports", "probe-results")
    .option("--baseline <dir>", "the baseline to compare with (default: Wirebench's own)")
    .option("--expect <file>", "known failures: only a new or worse verdict fails", parseText)
    .option("--write-expect", "make or update that file from this run", false)
    .option("--site <url>", "link to the findings on this Wirebench site", siteAddress)
    .option("--summary <file>", "add a Markdown summary to the end of this file", parseText)
    .showHelpAfterError("Wirebench's flags go before --, and the agent's command after it.")
    .addHelpText("after", EXAMPLES)
    .action(lazily(async () => (await import("../actions/probe.ts")).run));
  addServiceOptions(probe);
}
