// The smallest useful adapter: one run with tools, on Chat Completions. Put your framework in it.
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, isStepCount, tool, type ToolSet } from "ai";
import type { Job, Result } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export async function run(job: Job): Promise<Result> {
  const tools: ToolSet = {};
  for (const { name, description, parameters, call } of job.tools) {
    const inputSchema = zodSchema(parameters);
    tools[name] = tool({ description, inputSchema, execute: (args) => call(args) });
  }

  // Catch nothing: an error that reaches the caller is part of the result.
  const result = await generateText({
    model: createOpenAI({ baseURL: job.baseUrl, apiKey: job.apiKey }).chat(job.model),
    temperature: job.temperature,
    instructions: job.instructions,
    prompt: job.task,
    tools,
    stopWhen: job.maxCalls === undefined ? undefined : isStepCount(job.maxCalls),
    timeout: { stepMs: job.timeoutMs },
  });

  const { inputTokens, outputTokens } = result.totalUsage;
  return {
    output: result.text,
    usage: { promptTokens: inputTokens, completionTokens: outputTokens },
    returned: result,
  };
}
