import { createOpenAI } from "@ai-sdk/openai";
import { Agent, createTool, type AgentOptions, type GenerateTextOptions } from "@voltagent/core";
import { whenHardened, type Job, type Result, type Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { showImage, thinkingOptions, withOptions } from "./options.ts";
import { anthropic, google } from "./providers.ts";
import { read, readStream, streamedText } from "./read.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));

export function toTool(
  job: Job,
  { name, description, parameters, gated, returnsImage, call }: Tool,
) {
  const options = {
    name,
    description,
    parameters: zodSchema(parameters),
    needsApproval: gated,
    execute: (args: unknown) => call(args),
    ...(returnsImage && { toModelOutput: showImage }),
  };
  return hardened(job)?.strictTool(options) ?? createTool(options);
}

function providerModel(job: Job, model: string) {
  const { api, rootUrl, baseUrl, apiKey } = job;
  if (api === "anthropic") return anthropic().createAnthropic({ baseURL: baseUrl, apiKey })(model);
  if (api === "gemini")
    return google().createGoogleGenerativeAI({ baseURL: `${rootUrl}/v1beta`, apiKey })(model);
  const openai = createOpenAI({ baseURL: baseUrl, apiKey });
  if (api === "responses") return hardened(job)?.withoutCommentary(openai(model)) ?? openai(model);
  return hardened(job)?.compatibleModel(baseUrl, apiKey, model) ?? openai.chat(model);
}

function modelFor(job: Job, name: string) {
  const model = providerModel(job, name);
  return hardened(job)?.withRetries(model, job.settings.retries) ?? model;
}

function models(job: Job): AgentOptions["model"] {
  const { fallbackModel } = job.settings;
  const model = modelFor(job, job.model);
  if (!fallbackModel) return model;
  const fallback = modelFor(job, fallbackModel);
  return hardened(job)?.withFallback(model, fallback) ?? [{ model }, { model: fallback }];
}

export function createAgent(job: Job, options: Partial<AgentOptions> = {}): Agent {
  const all = withOptions(job.settings, {
    name: "assistant",
    instructions: job.instructions,
    model: models(job),
    temperature: job.temperature,
    maxSteps: job.maxCalls,
    tools: job.tools.map((tool) => toTool(job, tool)),
    ...options,
  });
  return hardened(job)?.createAgent(all) ?? new Agent(all);
}

export function callOptions(job: Job) {
  return {
    // VoltAgent has no request timeout of its own, and hands this one on to the AI SDK.
    timeout: { stepMs: job.timeoutMs },
    abortSignal: job.signal(),
    ...(job.forceTool && { toolChoice: "required" as const }),
    ...thinkingOptions(job.settings),
  };
}

export async function invoke(
  job: Job,
  agent: Agent,
  input: string,
  more?: GenerateTextOptions,
): Promise<Result> {
  const options = { ...callOptions(job), ...more };
  if (job.stream) {
    const stream = await agent.streamText(input, options);
    return readStream(await streamedText(stream, hardened(job)), stream);
  }
  const result = await agent.generateText(input, options);
  return read(result, hardened(job));
}

export function run(job: Job): Promise<Result> {
  return invoke(job, createAgent(job), job.task);
}
