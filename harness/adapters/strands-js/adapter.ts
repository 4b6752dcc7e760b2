import {
  Agent,
  tool,
  type AgentConfig,
  type AgentResult,
  type InvokeArgs,
} from "@strands-agents/sdk";
import { OpenAIModel } from "@strands-agents/sdk/models/openai";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export function toTool({ name, description, parameters, call }: Tool) {
  return tool({
    name,
    description,
    inputSchema: zodSchema(parameters),
    callback: (args) => call(args),
  });
}

export function createAgent(job: Job, config: AgentConfig = {}): Agent {
  const model = new OpenAIModel({
    api: "chat",
    modelId: job.model,
    temperature: job.temperature,
    apiKey: job.apiKey,
    clientConfig: { baseURL: job.baseUrl, timeout: job.timeoutMs },
  });
  return new Agent({
    model,
    systemPrompt: job.instructions,
    tools: job.tools.map(toTool),
    ...config,
  });
}

export function invoke(job: Job, agent: Agent, input: InvokeArgs): Promise<AgentResult> {
  return agent.invoke(input, { limits: { turns: job.maxCalls } });
}

export function read(result: AgentResult): Result {
  // accumulatedUsage covers the agent's whole life, not one run.
  const usage = result.metrics?.latestAgentInvocation?.usage;
  return {
    output: result.structuredOutput ?? result.toString(),
    usage: { promptTokens: usage?.inputTokens, completionTokens: usage?.outputTokens },
    exhausted: result.stopReason === "limitTurns",
  };
}

export async function run(job: Job): Promise<Result> {
  return read(await invoke(job, createAgent(job), job.task));
}
