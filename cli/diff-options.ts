import { InvalidArgumentError, Option, type Command } from "commander";

const FORMATS = ["text", "markdown", "json"] as const;

export interface DiffOptions {
  format: (typeof FORMATS)[number];
  site?: string;
}

export function siteAddress(value: string): string {
  if (URL.canParse(value) && /^https?:/.test(value)) return value;
  throw new InvalidArgumentError("Give an address such as https://example.org/wirebench/.");
}

export function withDiffOptions(command: Command): Command {
  return command
    .addOption(new Option("--format <format>", "how to write it").choices(FORMATS).default("text"))
    .option(
      "--site <url>",
      "link to the evidence on this site, built from the newer results",
      siteAddress,
    );
}
