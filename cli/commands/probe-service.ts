import type { Command } from "commander";
import { portOption } from "../options.ts";

export const SERVICE_PORT = 4100;

const EXAMPLE = `
To probe a service, start it with OPENAI_BASE_URL=http://127.0.0.1:${SERVICE_PORT}/v1. In the trigger's URL,
headers and body, these are filled in: {task} {id} {model} {timeout} {timeout_ms}
  wirebench probe --trigger http://127.0.0.1:8000/ask --body '{"question": "{task}"}'`;

/** No parser checks these, since commander would quote a value that may be a secret. */
export function addServiceOptions(probe: Command): void {
  const collect = (value: string, earlier: string[] = []) => [...earlier, value];
  probe
    .optionsGroup("For a running service, in place of a command:")
    .option("--trigger <url>", "the request that makes the service run its agent once")
    .option("--body <text|@file>", "the trigger's body")
    .option("--header <line|@file>", "a header of the trigger, as 'Name: value'", collect)
    .option("--method <name>", "the trigger's method (default: POST with a body, or else GET)")
    .addOption(portOption(`the gateway's port, which the service calls (default: ${SERVICE_PORT})`))
    .option("--host <address>", "where the gateway listens (default: 127.0.0.1)")
    .addHelpText("after", EXAMPLE);
}
