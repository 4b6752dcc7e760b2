import {
  Agent,
  OpenAIChatCompletionsModel,
  OpenAIResponsesModel,
  run as runAgent,
  tool,
  type AgentInputItem,
  type AgentOptions,
  type AgentOutputType,
  type RunState,
  type RunStreamEvent,
  type Session,
  type ToolInputGuardrailDefinition,
} from "@openai/agents";
import OpenAI from "openai";
import { whenApi, whenHardened, whenNeeded, type Job, type Result, type Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { asImage, optionsFor } from "./options.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));
const anthropic = whenApi("anthropic", () => import("@ai-sdk/anthropic"));
const google = whenApi("gemini", () => import("@ai-sdk/google"));
const isBridged = ({ api }: Pick<Job, "api">) => api === "anthropic" || api === "gemini";
const bridge = whenNeeded(isBridged, () => import("@openai/agents-extensions/ai-sdk"));

export type AnyAgent = Agent<unknown, AgentOutputType>;
export type State = RunState<unknown, AnyAgent>;

export function createTool(
  job: Job,
  { name, description, parameters, returnsImage, call }: Tool,
  options?: { needsApproval?: boolean; inputGuardrails?: ToolInputGuardrailDefinition[] },
) {
  const all = {
    name,
    description,
    parameters: zodSchema(parameters),
    execute: (args: unknown) => call(args).then((result) => asImage(result) ?? result),
    timeoutMs: job.toolTimeoutMs,
    ...options,
  };
  return hardened(job)?.createTool(all, returnsImage) ?? tool(all);
}

function modelFor(job: Job) {
  const { api, rootUrl, baseUrl, apiKey, model } = job;
  const fixes = hardened(job);
  if (isBridged(job)) {
    const provider =
      api === "anthropic"
        ? anthropic().createAnthropic({ baseURL: baseUrl, apiKey })
        : google().createGoogle({ baseURL: `${rootUrl}/v1beta`, apiKey });
    return fixes?.bridgedModel(provider(model)) ?? bridge().aisdk(provider(model));
  }
  const address = { baseURL: baseUrl, apiKey };
  const ownRetries = fixes && job.settings.retries !== undefined;
  const client = ownRetries ? fixes.clientWithoutRetries(address) : new OpenAI(address);
  if (api === "responses") return new OpenAIResponsesModel(client, model);
  return fixes?.chatModel(client, model) ?? new OpenAIChatCompletionsModel(client, model);
}

export function createAgent(
  job: Job,
  options?: Partial<AgentOptions<unknown, AgentOutputType>>,
): AnyAgent {
  const all: AgentOptions<unknown, AgentOutputType> = {
    name: "Assistant",
    instructions: job.instructions,
    model: modelFor(job),
    modelSettings: {
      temperature: job.temperature,
      timeoutMs: job.timeoutMs,
      ...(job.forceTool && { toolChoice: "required" }),
      ...optionsFor(job.settings),
    },
    tools: job.tools.map((each) => createTool(job, each)),
    ...options,
  };
  return hardened(job)?.createAgent(all, job.api) ?? new Agent(all);
}

export async function invoke(
  job: Job,
  agent: AnyAgent,
  input: string | AgentInputItem[] | State,
  session?: Session,
) {
  const fixes = hardened(job);
  const options = { maxTurns: job.maxCalls, signal: job.signal(), session };
  if (!job.stream) {
    const run = fixes?.runAgent(agent, input, job.api, options) ?? runAgent(agent, input, options);
    return { result: await run };
  }
  const result = await (fixes?.streamAgent(agent, input, job.api, options) ??
    runAgent(agent, input, { ...options, stream: true }));
  // By type, since only the end of each list is reported.
  const events: Record<string, RunStreamEvent[]> = {};
  for await (const event of result) {
    const type = event.type === "raw_model_stream_event" ? `raw_${event.data.type}` : event.type;
    (events[type] ??= []).push(event);
  }
  await result.completed;
  return { result, events };
}

export function read({ result, events }: Awaited<ReturnType<typeof invoke>>): Result {
  const { inputTokens, outputTokens } = result.state.usage;
  return {
    output: result.finalOutput,
    usage: { promptTokens: inputTokens, completionTokens: outputTokens },
    returned: result,
    reachable: { events },
  };
}

export async function run(job: Job): Promise<Result> {
  return read(await invoke(job, createAgent(job), job.task));
}
