import { createOpenAI } from "@ai-sdk/openai";
import { generateText, stepCountIs, tool } from "ai";
import type { Job, Result } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export async function run(job: Job): Promise<Result> {
  const openai = createOpenAI({ baseURL: job.baseUrl, apiKey: job.apiKey });
  const tools = job.tools.map(({ name, description, parameters, call }) => [
    name,
    tool({ description, inputSchema: zodSchema(parameters), execute: (args) => call(args) }),
  ]);
  const result = await generateText({
    model: openai.chat(job.model),
    temperature: job.temperature,
    instructions: job.instructions,
    prompt: job.task,
    tools: Object.fromEntries(tools),
    stopWhen: job.maxCalls ? stepCountIs(job.maxCalls) : undefined,
    timeout: { stepMs: job.timeoutMs },
  });
  return {
    output: result.text,
    usage: {
      promptTokens: result.totalUsage.inputTokens,
      completionTokens: result.totalUsage.outputTokens,
    },
    exhausted: result.finishReason === "tool-calls",
  };
}
