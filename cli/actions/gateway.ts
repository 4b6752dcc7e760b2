import { limits } from "../../harness/base/limits.ts";
import { startStandalone } from "../../harness/library/standalone.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { scenarioId } from "../../harness/scenarios/scenario.ts";
import { describeEvent } from "../../harness/terminal/describe-event.ts";
import { printable } from "../../harness/terminal/text.ts";

/** What nobody reads from a pipe piles up in memory, so past a limit it is left out. */
function log(text: string): void {
  if (process.stderr.writableLength < limits.workerOutputBytes) console.error(text);
}

export async function run(options: {
  scenario: string;
  port?: number;
  scenarios?: string;
}): Promise<void> {
  const arenas = loadArenas(options.scenarios, { anyMode: true });
  const scenario = selectOneScenario(arenas, options.scenario);
  const { session, origin } = await startStandalone(scenario, { port: options.port });
  session.on("event", (event) => log(describeEvent(event)));
  session.on("defect", (message) => log(printable(`The gateway failed: ${message}`)));
  console.log(`${origin}/v1`);
  console.error(printable(`${scenarioId(scenario)}: ${scenario.title}\nTask: ${scenario.task}`));
  console.error(`Clients of Anthropic and Gemini that add the API's version take ${origin}.`);
  console.error(`Tools: POST {"name", "args"} to ${origin}/tool. Stop with Ctrl-C.`);
}
