import type { Command } from "commander";
import { codeOf, InputError } from "../input/input-error.ts";
import { selectOneScenario } from "../run/select.ts";
import { loadArenas } from "../scenarios/load-arenas.ts";
import { scenarioId } from "../scenarios/scenario.ts";
import { portOption, scenariosOption } from "./options.ts";
import { describeEvent } from "./terminal/describe-event.ts";
import { printable } from "./terminal/text.ts";

const EXAMPLES = `
The first line of standard output is the base URL. Any API key is accepted.

Examples:
  wirebench gateway --scenario transport/healthy
  wirebench gateway --scenario transport/429-x3 --port 4100`;

async function run(options: {
  scenario: string;
  port?: number;
  scenarios?: string;
}): Promise<void> {
  const scenario = selectOneScenario(loadArenas(options.scenarios), options.scenario);
  const [{ startGateway }, { Session }] = await Promise.all([
    import("../gateway/server.ts"),
    import("../gateway/session.ts"),
  ]);
  // Alone, the gateway serves many runs, so the limit on one trial's attempts does not apply.
  const root = new Session(scenario, { maxAttempts: Infinity });
  root.on("event", (event) => console.error(describeEvent(event)));
  root.on("defect", (message) => console.error(printable(`The gateway failed: ${message}`)));
  const { origin } = await startGateway({ port: options.port, root }).catch((error: unknown) => {
    if (codeOf(error) !== "EADDRINUSE" && codeOf(error) !== "EACCES") throw error;
    throw new InputError(
      `Port ${options.port} is in use or reserved. Choose another --port, or leave it out.`,
    );
  });
  console.log(`${origin}/v1`);
  console.error(printable(`${scenarioId(scenario)}: ${scenario.title}\nTask: ${scenario.task}`));
  console.error(`Tools: POST {"name", "args"} to ${origin}/tool. Stop with Ctrl-C.`);
}

export function addGateway(program: Command): void {
  program
    .command("gateway")
    .description("serve one scenario on loopback, for any OpenAI client")
    .option("--scenario <id>", "the scenario, as ARENA/ID", "transport/healthy")
    .addOption(portOption("the port (default: any free one)"))
    .addOption(scenariosOption())
    .addHelpText("after", EXAMPLES)
    .action(run);
}
