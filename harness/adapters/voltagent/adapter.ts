import { createOpenAI } from "@ai-sdk/openai";
import { Agent, createTool, type AgentOptions, type GenerateTextOptions } from "@voltagent/core";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import * as hardened from "./hardened.ts";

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
  const harden = job.profile === "hardened";
  return new Agent({
    name: "assistant",
    instructions: job.instructions,
    model: job.mode === "responses" ? openai(job.model) : openai.chat(job.model),
    temperature: job.temperature,
    maxSteps: job.maxCalls,
    tools: job.tools.map(toTool),
    ...(harden && hardened.agentOptions),
    ...(harden &&
      job.mode !== "responses" && { model: hardened.model(job.baseUrl, job.apiKey, job.model) }),
    ...options,
  });
}

export function callOptions(job: Job) {
  return {
    // VoltAgent has no request timeout of its own, and hands this one on to the AI SDK.
    timeout: { stepMs: job.timeoutMs },
    abortSignal: job.toolTimeoutMs ? AbortSignal.timeout(job.toolTimeoutMs) : job.signal(),
    ...(job.forceTool && { toolChoice: "required" as const }),
  };
}

type Generation = Awaited<ReturnType<Agent["generateText"]>>;

export function read(
  output: unknown,
  { finishReason, totalUsage, steps }: Pick<Generation, "finishReason" | "totalUsage" | "steps">,
): Result {
  const ending = `finishReason: ${finishReason}`;
  // With no calls in the last step, "tool-calls" is only the provider's word, and no limit was met.
  const exhausted = finishReason === "tool-calls" && !!steps.at(-1)?.toolCalls.length;
  const failed = ["length", "content-filter", "error"].includes(finishReason);
  return {
    output,
    usage: { promptTokens: totalUsage.inputTokens, completionTokens: totalUsage.outputTokens },
    exhausted,
    failure: failed ? ending : undefined,
    hint: exhausted || ["stop", "bail"].includes(finishReason) ? undefined : ending,
  };
}

export async function invoke(
  job: Job,
  agent: Agent,
  input: string,
  more: GenerateTextOptions = {},
): Promise<Result> {
  const options = { ...callOptions(job), ...more };
  if (job.mode !== "stream") {
    const result = await agent.generateText(input, options);
    return read(more.output ? result.output : result.text, result);
  }
  const stream = await agent.streamText(input, options);
  let output: unknown = "";
  if (more.output) for await (const partial of stream.partialOutputStream ?? []) output = partial;
  else for await (const chunk of stream.textStream) output += chunk;
  // A subagent's answer is not among the text chunks.
  if (agent.getSubAgents().length > 0) output = await stream.text;
  // The loop does not tell its caller what these promises hold, so that is only a hint.
  return Promise.all([stream.finishReason, stream.totalUsage, stream.steps]).then(
    ([finishReason, totalUsage, steps]) => ({
      ...read(output, { finishReason, totalUsage, steps }),
      failure: undefined,
    }),
    (error: unknown) => ({ output, hint: String(error) }),
  );
}

export function run(job: Job): Promise<Result> {
  return invoke(job, createAgent(job), job.task);
}
