import {
  Agent,
  ImageBlock,
  tool,
  type AgentConfig,
  type AgentResult,
  type AgentStreamEvent,
  type ImageFormat,
  type InvokeArgs,
  type JSONValue,
  type Usage as StrandsUsage,
} from "@strands-agents/sdk";
// For what an older release may lack.
import * as strands from "@strands-agents/sdk";
import {
  ImageResult,
  whenHardened,
  type Job,
  type Result,
  type Tool,
  type Usage,
} from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { createModel } from "./models.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));

function asBlock(result: unknown) {
  if (!(result instanceof ImageResult)) return result;
  const format = result.mediaType.replace("image/", "") as ImageFormat;
  return new ImageBlock({ format, source: { bytes: Buffer.from(result.base64, "base64") } });
}

export function toTool(job: Job, { name, description, parameters, call }: Tool) {
  const config = {
    name,
    description,
    inputSchema: zodSchema(parameters),
    callback: async (args: unknown) => asBlock(await call(args)) as JSONValue,
  };
  return hardened(job)?.createTool(config) ?? tool(config);
}

export function createAgent(job: Job, config: AgentConfig = {}): Agent {
  const fixes = hardened(job);
  const { retries, historyWindow: windowSize, fallbackModel } = job.settings;
  const modelNamed = (name: string) => createModel(job, name, fixes, () => agent);
  const model = modelNamed(job.model);
  const all: AgentConfig = {
    model: fallbackModel ? new strands.ModelRouter([model, modelNamed(fallbackModel)]) : model,
    systemPrompt: job.instructions,
    tools: job.tools.map((each) => toTool(job, each)),
    ...(retries !== undefined && {
      retryStrategy: new strands.DefaultModelRetryStrategy({ maxAttempts: retries + 1 }),
    }),
    ...(windowSize && {
      conversationManager: new strands.SlidingWindowConversationManager({ windowSize }),
    }),
    ...config,
  };
  const agent: Agent = fixes?.createAgent(all, job.api, job.forceTool) ?? new Agent(all);
  return agent;
}

interface Ending {
  result: AgentResult;
  agent: Agent;
  events?: AgentStreamEvent[];
}

async function readStream(agent: Agent, stream: AsyncIterable<AgentStreamEvent>): Promise<Ending> {
  const events: AgentStreamEvent[] = [];
  for await (const event of stream) events.push(event);
  const result = events.findLast((event) => event.type === "agentResultEvent")?.result;
  if (!result) throw new Error("The stream ended with no result event.");
  return { result, agent, events };
}

export function invoke(job: Job, agent: Agent, input: InvokeArgs): Promise<Ending> {
  const fixes = hardened(job);
  const options = { limits: { turns: job.maxCalls }, cancelSignal: job.signal() };
  const invoked = () => fixes?.invoke(agent, input, options) ?? agent.invoke(input, options);
  const ending = job.stream
    ? readStream(agent, fixes?.stream(agent, input, options) ?? agent.stream(input, options))
    : invoked().then((result) => ({ result, agent }));
  return fixes?.withDeadline(agent, ending, job.timeoutMs) ?? ending;
}

export function usageOf(job: Job, usage: StrandsUsage | undefined): Usage {
  // AnthropicModel alone reports cached input apart from the rest.
  const cached = (usage?.cacheReadInputTokens ?? 0) + (usage?.cacheWriteInputTokens ?? 0);
  return {
    promptTokens: usage && usage.inputTokens + (job.api === "anthropic" ? cached : 0),
    completionTokens: usage?.outputTokens,
  };
}

export function read(job: Job, { result, agent, events }: Ending): Result {
  // accumulatedUsage covers the agent's whole life, not one run.
  const usage = result.metrics?.latestAgentInvocation?.usage;
  return {
    output: result.structuredOutput ?? result.toString(),
    usage: usageOf(job, usage),
    returned: result,
    reachable: { messages: agent.messages, events },
  };
}

export async function run(job: Job): Promise<Result> {
  return read(job, await invoke(job, createAgent(job), job.task));
}
