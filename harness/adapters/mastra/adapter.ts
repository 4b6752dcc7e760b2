import { Agent, type AgentConfig, type ToolsInput } from "@mastra/core/agent";
import type { FullOutput } from "@mastra/core/stream";
import { createTool } from "@mastra/core/tools";
import type { Job, Result, Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export function declare(tools: Tool[]): ToolsInput {
  return Object.fromEntries(
    tools.map(({ name, description, parameters, gated, call }) => [
      name,
      createTool({
        id: name,
        description,
        inputSchema: zodSchema(parameters),
        requireApproval: gated,
        execute: (input) => call(input),
      }),
    ]),
  );
}

export function build(job: Job, config?: Partial<AgentConfig>): Agent {
  return new Agent({
    id: "assistant",
    name: "assistant",
    instructions: job.instructions,
    model: { providerId: "openai", modelId: job.model, url: job.baseUrl, apiKey: job.apiKey },
    tools: declare(job.tools),
    // As defaults, these also reach resumed runs, subagents and workflow steps.
    defaultOptions: {
      maxSteps: job.maxCalls,
      modelSettings: { temperature: job.temperature, timeout: { stepMs: job.timeoutMs } },
    },
    ...config,
  });
}

export function read({ text, totalUsage, finishReason, tripwire }: FullOutput<unknown>): Result {
  return {
    output: text,
    usage: { promptTokens: totalUsage.inputTokens, completionTokens: totalUsage.outputTokens },
    // Every tool has a body, so only the step limit ends a run on tool calls.
    exhausted: finishReason === "tool-calls",
    failure: finishReason === "error" ? finishReason : tripwire?.reason,
  };
}

export async function run(job: Job): Promise<Result> {
  return read(await build(job).generate(job.task));
}
