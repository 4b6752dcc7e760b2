import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, tool, ToolLoopAgent, type ToolSet } from "ai";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { read, readStream } from "./read.ts";

export function declare(tools: Tool[]): ToolSet {
  return Object.fromEntries(
    tools.map(({ name, description, parameters, call }) => [
      name,
      tool({ description, inputSchema: zodSchema(parameters), execute: (args) => call(args) }),
    ]),
  );
}

export function settings(job: Job) {
  const openai = createOpenAI({ baseURL: job.baseUrl, apiKey: job.apiKey });
  return {
    model: job.mode === "responses" ? openai(job.model) : openai.chat(job.model),
    temperature: job.temperature,
    instructions: job.instructions,
    tools: declare(job.tools),
    toolChoice: job.forceTool ? ("required" as const) : undefined,
    stopWhen: job.maxCalls === undefined ? undefined : isStepCount(job.maxCalls),
    // The narrowest limit on a plain request. It also spans the step's retries and tools.
    timeout: { stepMs: job.timeoutMs, toolMs: job.toolTimeoutMs },
  };
}

export async function run(job: Job): Promise<Result> {
  const agent = new ToolLoopAgent(settings(job));
  const call = { prompt: job.task, abortSignal: job.signal() };
  if (job.mode === "stream") return readStream(await agent.stream(call));
  return read(await agent.generate(call));
}
