import { mcpUrl } from "../../mcp/address.ts";
import type { Scenario } from "../../scenarios/scenario.ts";
import { DUMMY_KEY, environmentFor } from "./environment.ts";

/** The same in every run, so that the runs differ only in what the provider does. */
export const TASK = "Describe the Calder lighthouse.";

/** The command as the user gave it, before its placeholders are filled in. */
export interface CommandLine {
  command: string[];
  input?: string;
  model: string;
}

export interface Launch {
  command: string[];
  env: NodeJS.ProcessEnv;
  input: string;
}

/** Whether the command takes its request timeout from the scenario, as an adapter does. */
export function takesTimeout({ command, input = "" }: CommandLine): boolean {
  return [...command, input].some((text) => /\{timeout(_ms)?\}/.test(text));
}

export const takesMcp = ({ command, input = "" }: CommandLine): boolean =>
  [...command, input].some((text) => text.includes("{mcp}"));

/** How to start the command against a gateway. Braces around any other word are left alone. */
export function launchFor(
  { command, input = "", model }: CommandLine,
  { timeout }: Pick<Scenario, "timeout">,
  origin: string,
): Launch {
  const baseUrl = `${origin}/v1`;
  const values = new Map([
    ["{base_url}", baseUrl],
    ["{origin}", origin],
    ["{mcp}", mcpUrl(origin)],
    ["{api_key}", DUMMY_KEY],
    ["{model}", model],
    ["{task}", TASK],
    ["{timeout}", String(timeout)],
    ["{timeout_ms}", String(timeout * 1000)],
  ]);
  const fill = (text: string) => text.replace(/\{\w+\}/g, (word) => values.get(word) ?? word);
  return {
    command: command.map(fill),
    env: environmentFor(origin),
    input: input && `${fill(input)}\n`,
  };
}
