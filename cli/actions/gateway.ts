import { limits } from "../../harness/base/limits.ts";
import type { Session } from "../../harness/gateway/session.ts";
import { CONTROL_PATH } from "../../harness/library/control-api.ts";
import { startControlled } from "../../harness/library/controlled-gateway.ts";
import { mcpAddresses, mcpSetupOf } from "../../harness/mcp/address.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { scenarioId } from "../../harness/scenarios/scenario.ts";
import { describeEvent } from "../../harness/terminal/describe-event.ts";
import { printable } from "../../harness/terminal/text.ts";

/** What nobody reads from a pipe piles up in memory, so past a limit it is left out. */
function log(text: string): void {
  if (process.stderr.writableLength < limits.workerOutputBytes) console.error(text);
}

function follow(session: Session): void {
  const { scenario } = session;
  log(printable(`${scenarioId(scenario)}: ${scenario.title}\nTask: ${scenario.task}`));
  session.on("event", (event) => log(describeEvent(event)));
  session.on("defect", (message) => log(printable(`The gateway failed: ${message}`)));
}

export async function run(options: {
  scenario: string;
  port?: number;
  scenarios?: string;
  exitWithStdin?: boolean;
}): Promise<void> {
  const arenas = loadArenas(options.scenarios, { anyMode: true });
  const first = selectOneScenario(arenas, options.scenario);
  const { origin } = await startControlled(first, arenas, { port: options.port, onPlay: follow });
  if (options.exitWithStdin) process.stdin.on("end", () => process.exit(0)).resume();
  console.log(`${origin}/v1`);
  console.error(`Clients of Anthropic and Gemini that add the API's version take ${origin}.`);
  console.error(`Tools: POST {"name", "args"} to ${origin}/tool.`);
  for (const server of mcpAddresses(mcpSetupOf(first), origin)) {
    const where = "url" in server ? server.url : JSON.stringify([server.command, ...server.args]);
    console.error(`The MCP server ${server.name}, on ${server.transport}: ${where}`);
  }
  console.error(`The control API is at ${origin}${CONTROL_PATH}. Stop with Ctrl-C.`);
}
