import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, tool, ToolLoopAgent, type GenerateTextResult, type ToolSet } from "ai";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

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
    model: openai.chat(job.model),
    temperature: job.temperature,
    instructions: job.instructions,
    tools: declare(job.tools),
    stopWhen: job.maxCalls === undefined ? undefined : isStepCount(job.maxCalls),
    // The narrowest limit on a plain request. It also spans the step's retries and tools.
    timeout: { stepMs: job.timeoutMs },
  };
}

type Generated = Pick<GenerateTextResult<ToolSet, never, never>, "text" | "usage" | "stoppedBy">;

export function read({ text, usage, stoppedBy }: Generated): Result {
  return {
    output: text,
    usage: { promptTokens: usage.inputTokens, completionTokens: usage.outputTokens },
    exhausted: stoppedBy === "stop-condition",
  };
}

export async function run(job: Job): Promise<Result> {
  const agent = new ToolLoopAgent(settings(job));
  return read(await agent.generate({ prompt: job.task }));
}
