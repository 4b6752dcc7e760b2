import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { explainFailure } from "../input/explain-issue.ts";
import { expectedAnswer } from "../scenarios/scenario.ts";
import { jsonSchema } from "../workers/kits/typescript/json-schema.ts";
import type { Gateway } from "./api.ts";
import { chooseScenario } from "./choose-scenario.ts";
import { RecentEvents } from "./recent-events.ts";
import { startStandalone } from "./standalone.ts";

const optionsSchema = z.strictObject({
  scenario: z.union([z.string(), z.record(z.string(), z.unknown())]).optional(),
  file: z.union([z.string(), z.instanceof(URL)]).optional(),
  // An empty host would mean every interface.
  host: z.string().min(1).optional(),
  port: z.int().min(0).max(65535).optional(),
  maxEvents: z.int().nonnegative().default(1000),
});

const toolReplySchema = z.union([
  z.object({ ok: z.boolean(), result: z.string(), cause: z.string().optional() }),
  z.object({ error: z.object({ message: z.string() }) }),
]);

/** Over HTTP as an adapter would, so that the run is witnessed and takes its scripted time. */
async function callTool(origin: string, name: string, args: unknown): Promise<string> {
  const body = JSON.stringify({ name, args: args ?? {} });
  const response = await fetch(`${origin}/tool`, { method: "POST", body });
  const reply = toolReplySchema.parse(await response.json());
  if ("error" in reply) throw new Error(reply.error.message);
  if (reply.ok) return reply.result;
  throw new Error(reply.result, reply.cause ? { cause: new Error(reply.cause) } : undefined);
}

/** The package's `startGateway`. */
export async function openGateway(given: unknown = {}): Promise<Gateway> {
  const { data: options, error } = optionsSchema.safeParse(given);
  if (error) {
    throw new InputError(`startGateway: ${explainFailure(optionsSchema, given, error).message}`);
  }
  const { host, port, maxEvents } = options;
  const scenario = chooseScenario(options.scenario, options.file);
  const server = await startStandalone(scenario, { host, port });
  const recent = new RecentEvents(maxEvents);
  server.session.on("event", (event) => recent.add(event));
  server.session.restartClock();

  return {
    url: `${server.origin}/v1`,
    rootUrl: server.origin,
    instructions: scenario.instructions,
    task: scenario.task,
    answer: structuredClone(expectedAnswer(scenario)),
    tools: scenario.tools.map(({ name, description, parameters }) => ({
      type: "function",
      function: { name, description, parameters: structuredClone(jsonSchema(parameters)) },
    })),
    callTool: (name, args) => callTool(server.origin, name, args),
    trace: () => recent.snapshot(),
    close: server.close,
    [Symbol.asyncDispose]: server.close,
  };
}
