import { Option, type Command } from "commander";
import { diffResults } from "../results/diff.ts";
import { loadResults } from "../results/load.ts";
import { describeDiff, markdownStyle, terminalStyle } from "./terminal/describe-diff.ts";
import { printable } from "./terminal/text.ts";

const FORMATS = ["text", "markdown", "json"] as const;

const EXAMPLE = `
It compares versions, outcomes, verdicts, counts and prompt tokens, never times. It exits with 1
when they differ.

Example:
  wirebench diff last-week results --format markdown`;

function run(older: string, newer: string, { format }: { format: (typeof FORMATS)[number] }): void {
  const diff = diffResults(loadResults(older), loadResults(newer));
  const style = format === "markdown" ? markdownStyle : terminalStyle;
  console.log(
    format === "json"
      ? printable(JSON.stringify(diff, null, 2))
      : describeDiff(diff, { older, newer }, style),
  );
  if (diff.trials.length + diff.versions.length > 0) process.exitCode = 1;
}

export function addDiff(program: Command): void {
  program
    .command("diff")
    .description("say what changed between two results folders")
    .argument("<old>", "the earlier results folder")
    .argument("<new>", "the later one")
    .addOption(new Option("--format <format>", "how to write it").choices(FORMATS).default("text"))
    .addHelpText("after", EXAMPLE)
    .action(run);
}
