import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, tool, ToolLoopAgent, type ToolSet } from "ai";
import type { Job, Result } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { read, readStream } from "./read.ts";

function model({ baseUrl, apiKey, model, mode }: Job) {
  const openai = createOpenAI({ baseURL: baseUrl, apiKey });
  return mode === "responses" ? openai(model) : openai.chat(model);
}

export async function settings(job: Job) {
  // Imported late, so that a default run does not load a second provider.
  const hardened = job.profile === "hardened" ? await import("./hardened.ts") : undefined;
  const tools: ToolSet = {};
  for (const { name, description, parameters, call } of job.tools) {
    const schema = zodSchema(parameters);
    const inputSchema = hardened?.strictInput(schema) ?? schema;
    tools[name] = tool({ description, inputSchema, execute: (args) => call(args) });
  }
  const compatible = hardened && job.mode !== "responses";
  return {
    model: compatible ? hardened.compatibleModel(job.baseUrl, job.apiKey, job.model) : model(job),
    temperature: job.temperature,
    instructions: job.instructions,
    tools,
    toolChoice: job.forceTool ? ("required" as const) : undefined,
    prepareStep: hardened?.prepareStep,
    stopWhen: job.maxCalls === undefined ? undefined : isStepCount(job.maxCalls),
    // stepMs is the narrowest limit on a plain request. It also spans the step's retries and tools.
    timeout: { stepMs: job.timeoutMs, toolMs: job.toolTimeoutMs },
  };
}

export async function run(job: Job): Promise<Result> {
  const agent = new ToolLoopAgent(await settings(job));
  const call = { prompt: job.task, abortSignal: job.signal() };
  if (job.mode === "stream") return readStream(await agent.stream(call));
  return read(await agent.generate(call));
}
