import type { Command } from "commander";
import { lazily } from "../lazily.ts";
import { portOption, scenariosOption } from "../options.ts";

const EXAMPLES = `
The first line of standard output is the base URL. Any API key is accepted.
While it runs, a program on this machine can control it:
  GET  /control/scenario   POST /control/scenario   POST /control/reset
  GET  /control/trace      POST /control/verdict    GET  /control/environment

Examples:
  wirebench gateway --scenario transport/healthy
  wirebench gateway --scenario transport/429-x3 --port 4100
  curl 127.0.0.1:4100/control/scenario --json '{"scenario": "transport/500-once"}'`;

export function addGateway(program: Command): void {
  program
    .command("gateway")
    .description("serve scenarios on loopback, for any client of OpenAI, Anthropic or Gemini")
    .option("--scenario <id>", "the first scenario, as ARENA/ID", "transport/healthy")
    .addOption(portOption("the port (default: any free one)"))
    .addOption(scenariosOption())
    .option("--exit-with-stdin", "stop when standard input closes, as when the parent dies")
    .addHelpText("after", EXAMPLES)
    .action(lazily(async () => (await import("../actions/gateway.ts")).run));
}
