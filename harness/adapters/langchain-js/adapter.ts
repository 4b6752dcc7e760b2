import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import {
  AIMessage,
  anthropicPromptCachingMiddleware,
  createAgent,
  HumanMessage,
  modelFallbackMiddleware,
  tool,
  type AgentMiddleware,
  type BaseMessage,
  type CreateAgentParams,
} from "langchain";
import { ImageResult, whenHardened, type Job, type Result, type Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import type { z } from "zod";
import { createModel, serverTools } from "./models.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));

export interface State {
  messages: BaseMessage[];
  structuredResponse?: unknown;
}

/** An agent, or a graph of agents. */
interface Runnable {
  graph?: { stepTimeout?: number };
  stepTimeout?: number;
  invoke(input: State, config: object): Promise<State>;
  stream(input: State, config: object): Promise<AsyncIterable<unknown>>;
}

function asContent(job: Job, result: unknown) {
  const fixes = hardened(job);
  if (!(result instanceof ImageResult)) return result;
  if (fixes && job.api === "gemini") return [fixes.imageBlock(result.mediaType, result.base64)];
  return [{ type: "image", mimeType: result.mediaType, data: result.base64 }];
}

export function declare(job: Job, tools: Tool[]) {
  return tools.map(({ name, description, parameters, returnsImage, call }) => {
    const options = { name, description, schema: zodSchema(parameters) };
    const run = async (args: unknown) => asContent(job, await call(args));
    return hardened(job)?.createTool(run, options, returnsImage) ?? tool(run, options);
  });
}

type Options = Partial<Omit<CreateAgentParams, "responseFormat" | "middleware">> & {
  responseFormat?: z.ZodObject;
  middleware?: AgentMiddleware[];
};

export function buildAgent(job: Job, { responseFormat, middleware = [], ...more }: Options = {}) {
  const fixes = hardened(job);
  const { fallbackModel, promptCaching, retries } = job.settings;
  const modelNamed = (model: string) =>
    createModel(job, { model, forceTool: job.forceTool && !fixes, callbacks: fixes?.callbacks });
  if (fallbackModel) middleware.push(modelFallbackMiddleware(modelNamed(fallbackModel)));
  if (promptCaching) middleware.push(anthropicPromptCachingMiddleware());
  const options = {
    model: modelNamed(job.model),
    systemPrompt: job.instructions,
    tools: [...declare(job, job.tools), ...serverTools(job)],
    middleware,
    ...(responseFormat && { responseFormat }),
    ...more,
  };
  return fixes?.buildAgent(options, job.api, job.forceTool, retries) ?? createAgent(options);
}

/**
 * Sets up the agent's graph for a run, and returns the run's config. The limit counts graph steps:
 * one for the model, one for the tools and one for each hook.
 */
export function configure(job: Job, agent: Runnable, stepsPerCall = 2) {
  hardened(job)?.limitSteps(agent.graph ?? agent, job.timeoutMs);
  return {
    configurable: { thread_id: "1" },
    ...(job.toolTimeoutMs ? { timeout: job.toolTimeoutMs } : { signal: job.signal() }),
    ...(job.maxCalls && { recursionLimit: job.maxCalls * stepsPerCall }),
  };
}

export function said(message: string): State {
  return { messages: [new HumanMessage(message)] };
}

/** Collects a run's replies. A sub-agent's come here too, though they are not in the state. */
class ReplyLog extends BaseCallbackHandler {
  name = "ReplyLog";
  override awaitHandlers = true;
  replies: BaseMessage[] = [];

  override handleLLMEnd({ generations }: LLMResult) {
    this.replies.push(...(generations.flat() as ChatGeneration[]).map(({ message }) => message));
  }
}

/** A run's last state, the model's replies, and the message chunks that a stream gave on the way. */
interface Ending {
  state: State;
  replies: BaseMessage[];
  chunks?: unknown[];
}

export async function invoke(job: Job, agent: Runnable, message: string): Promise<Ending> {
  const log = new ReplyLog();
  const { replies } = log;
  const config = { ...configure(job, agent), callbacks: [log] };
  if (!job.stream) return { state: await agent.invoke(said(message), config), replies };
  let state: State = { messages: [] };
  const chunks: unknown[] = [];
  const streamMode = ["messages", "values"];
  for await (const part of await agent.stream(said(message), { ...config, streamMode })) {
    const [mode, data] = part as [string, unknown];
    if (mode === "values") state = data as State;
    else chunks.push(data);
  }
  return { state, replies, chunks };
}

export function resultOf({ state, replies, chunks }: Ending): Result {
  // There is no total for a run. Each reply carries its own usage.
  const counts = replies.filter((each) => AIMessage.isInstance(each));
  const total = (kind: "input_tokens" | "output_tokens") =>
    counts.reduce((sum, reply) => sum + (reply.usage_metadata?.[kind] ?? NaN), 0);
  return {
    output: state.messages.at(-1)?.text,
    returned: state,
    reachable: { chunks },
    usage: { promptTokens: total("input_tokens"), completionTokens: total("output_tokens") },
  };
}

export async function run(job: Job): Promise<Result> {
  return resultOf(await invoke(job, buildAgent(job), job.task));
}
