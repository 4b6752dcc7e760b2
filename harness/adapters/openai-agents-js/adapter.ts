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
import { optionsFor, withImage } from "./options.ts";

const hardened = whenHardened(() => import("./hardened.ts"));
const anthropic = whenApi("anthropic", () => import("@ai-sdk/anthropic"));
const google = whenApi("gemini", () => import("@ai-sdk/google"));
const bridge = whenNeeded(
  ({ api }) => api === "anthropic" || api === "gemini",
  () => import("@openai/agents-extensions/ai-sdk"),
);

export type AnyAgent = Agent<unknown, AgentOutputType>;
export type State = RunState<unknown, AnyAgent>;

export function createTool(
  job: Job,
  { name, description, parameters, call }: Tool,
  options?: { needsApproval?: boolean; inputGuardrails?: ToolInputGuardrailDefinition[] },
) {
  const schema = zodSchema(parameters);
  return tool({
    name,
    description,
    parameters: hardened(job)?.strictInput(schema) ?? schema,
    execute: (args) => call(args).then(withImage),
    timeoutMs: job.toolTimeoutMs,
    ...options,
  });
}

function modelFor(job: Job) {
  const { api, rootUrl, baseUrl, apiKey, model } = job;
  if (api === "anthropic")
    return bridge().aisdk(anthropic().createAnthropic({ baseURL: baseUrl, apiKey })(model));
  if (api === "gemini")
    return bridge().aisdk(google().createGoogle({ baseURL: `${rootUrl}/v1beta`, apiKey })(model));
  const client = new OpenAI({ baseURL: baseUrl, apiKey });
  if (api === "responses") return new OpenAIResponsesModel(client, model);
  const ChatModel = hardened(job)?.CheckedChatModel ?? OpenAIChatCompletionsModel;
  return new ChatModel(client, model);
}

export function createAgent(
  job: Job,
  options?: Partial<AgentOptions<unknown, AgentOutputType>>,
): AnyAgent {
  return new Agent<unknown, AgentOutputType>({
    name: "Assistant",
    instructions: job.instructions,
    model: modelFor(job),
    modelSettings: {
      temperature: job.temperature,
      timeoutMs: job.timeoutMs,
      ...(job.forceTool && { toolChoice: "required" }),
      ...hardened(job)?.modelSettings,
      ...optionsFor(job.settings),
    },
    tools: job.tools.map((each) => createTool(job, each)),
    ...options,
  });
}

export async function invoke(
  job: Job,
  agent: AnyAgent,
  input: string | AgentInputItem[] | State,
  session?: Session,
) {
  const options = {
    maxTurns: job.maxCalls,
    signal: job.signal(),
    session,
    ...hardened(job)?.runOptions,
  };
  if (!job.stream) return { result: await runAgent(agent, input, options) };
  const result = await runAgent(agent, input, { ...options, stream: true });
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
