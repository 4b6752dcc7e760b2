import OpenAI from "openai";
import { startGateway } from "../../harness/gateway/server.ts";
import { Session } from "../../harness/gateway/session.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { scriptedProvider } from "../../harness/providers/scripted.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import type { Scenario } from "../../harness/scenarios/scenario.ts";
import type { TraceEvent } from "../../harness/schema/trace.ts";
import { jsonSchema } from "../../harness/workers/kits/typescript/json-schema.ts";

/** Every test file of a process uses this one, which ends with the process. */
export const gateway = await startGateway();

const arenas = loadArenas();

/** A trial on the real gateway, with the official client. A string names a built-in scenario. */
export function trialOn(which: Scenario | string) {
  const scenario = typeof which === "string" ? selectOneScenario(arenas, which) : which;
  const session = new Session(scenario, scriptedProvider);
  const events: TraceEvent[] = [];
  session.on("event", (event) => events.push(event));
  session.on("defect", (message) => {
    throw new Error(message);
  });
  const { url } = gateway.attach(session);
  const client = new OpenAI({ baseURL: `${url}/v1`, apiKey: "sk-marker-key", maxRetries: 0 });
  const tools = scenario.tools.map(({ name, description, parameters }) => ({
    type: "function" as const,
    function: { name, description, parameters: jsonSchema(parameters) },
  }));
  const post = (path: string, body: unknown, signal?: AbortSignal) =>
    fetch(url + path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: typeof body === "string" || body instanceof Buffer ? body : JSON.stringify(body),
      signal,
    });
  const task = { role: "user" as const, content: scenario.task };

  return {
    ...{ scenario, session, events, url, client, tools, post, task },
    /** The model's reply to the task, followed by these messages. */
    async ask(messages: object[] = [], extra: object = {}) {
      const body = { model: "gpt-4o-mini", tools, messages: [task, ...messages], ...extra };
      return (await client.chat.completions.create(body as never)).choices[0]!.message;
    },
    async runTool(name: string, args: unknown) {
      return (await (await post("/tool", { name, args })).json()).result as string;
    },
  };
}

export const hello = { model: "gpt-4o-mini", messages: [{ role: "user" as const, content: "Hi" }] };

/** The data of each event of a stream, parsed unless it is [DONE]. */
export function eventsIn(text: string) {
  const data = [...text.matchAll(/^data: (.*)$/gm)].map((match) => match[1]!);
  return data.map((each) => (each === "[DONE]" ? each : JSON.parse(each)));
}
