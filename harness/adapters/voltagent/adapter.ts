import { createOpenAI } from "@ai-sdk/openai";
import { Agent, createTool, type AgentOptions } from "@voltagent/core";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export function toTool({ name, description, parameters, gated, call }: Tool) {
  return createTool({
    name,
    description,
    parameters: zodSchema(parameters),
    needsApproval: gated,
    execute: (args) => call(args),
  });
}

export function createAgent(job: Job, options: Partial<AgentOptions> = {}): Agent {
  const openai = createOpenAI({ baseURL: job.baseUrl, apiKey: job.apiKey });
  return new Agent({
    name: "assistant",
    instructions: job.instructions,
    model: openai.chat(job.model),
    temperature: job.temperature,
    maxSteps: job.maxCalls,
    tools: job.tools.map(toTool),
    ...options,
  });
}

/** VoltAgent has no timeout of its own, and hands this one on to the AI SDK. */
export function callOptions(job: Job) {
  return { timeout: { stepMs: job.timeoutMs } };
}

type Generation = Awaited<ReturnType<Agent["generateText"]>>;

export function read(result: Pick<Generation, "text" | "totalUsage" | "finishReason">): Result {
  const { inputTokens, outputTokens } = result.totalUsage;
  return {
    output: result.text,
    usage: { promptTokens: inputTokens, completionTokens: outputTokens },
    exhausted: result.finishReason === "tool-calls",
  };
}

export async function run(job: Job): Promise<Result> {
  return read(await createAgent(job).generateText(job.task, callOptions(job)));
}
