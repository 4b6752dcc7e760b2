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

const hardened = whenHardened(() => import("./hardened.ts"));
const anthropic = whenApi("anthropic", () => import("@ai-sdk/anthropic"));
const google = whenApi("gemini", () => import("@ai-sdk/google"));
const isBridged = ({ api }: Pick<Job, "api">) => api === "anthropic" || api === "gemini";
const bridge = whenNeeded(isBridged, () => import("@openai/agents-extensions/ai-sdk"));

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
    execute: (args) =>
      call(args).then((result) => asImage(result) ?? hardened(job)?.resultText(result) ?? result),
    timeoutMs: job.toolTimeoutMs,
    ...options,
  });
}

function modelFor(job: Job) {
  const { api, rootUrl, baseUrl, apiKey, model } = job;
  if (isBridged(job)) {
    const provider =
      api === "anthropic"
        ? anthropic().createAnthropic({ baseURL: baseUrl, apiKey })
        : google().createGoogle({ baseURL: `${rootUrl}/v1beta`, apiKey });
    return bridge().aisdk(hardened(job)?.checkedModel(provider(model)) ?? provider(model));
  }
  const retries = job.settings.retries !== undefined && hardened(job)?.clientOptions;
  const client = new OpenAI({ baseURL: baseUrl, apiKey, ...retries });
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
      ...(isBridged(job) ? hardened(job)?.bridgeSettings : hardened(job)?.modelSettings),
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
    ...(job.api === "anthropic" && hardened(job)?.claudeOptions),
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
