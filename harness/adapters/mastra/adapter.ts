import {
  Agent,
  type AgentConfig,
  type AgentMemoryOption,
  type ToolsInput,
} from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { whenHardened, type Job, type Result, type Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import type { z } from "zod";
import { modelFor } from "./model.ts";
import { showImage, thinkingOptions, withOptions } from "./options.ts";
import { read, readStream } from "./read.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));

function declare(tools: Tool[], refine = (schema: z.ZodObject) => schema): ToolsInput {
  return Object.fromEntries(
    tools.map(({ name, description, parameters, gated, returnsImage, call }) => [
      name,
      createTool({
        id: name,
        description,
        inputSchema: refine(zodSchema(parameters)),
        requireApproval: gated,
        execute: (input) => call(input),
        ...(returnsImage && { toModelOutput: showImage }),
      }),
    ]),
  );
}

export function build(job: Job, config?: Partial<AgentConfig>, tools = job.tools): Agent {
  const fixes = hardened(job);
  const thinking = thinkingOptions(job);
  const timeout = { stepMs: job.timeoutMs, totalMs: job.toolTimeoutMs };
  const base: AgentConfig = {
    id: "assistant",
    name: "assistant",
    instructions: job.instructions,
    model: modelFor(job, job.model, fixes?.providerFor(job.model)),
    tools: declare(tools, fixes?.strictInput),
    // As defaults, these also reach resumed runs, subagents and workflow steps.
    defaultOptions: {
      maxSteps: job.maxCalls,
      modelSettings: { temperature: thinking ? undefined : job.temperature, timeout },
      toolChoice: job.forceTool ? "required" : undefined,
      ...thinking,
      ...(fixes && { prepareStep: fixes.prepareStep }),
    },
    ...(fixes && {
      outputProcessors: [fixes.repairCalls(tools), fixes.dropCommentary, fixes.checkFinish],
    }),
    ...(job.settings.retries !== undefined && fixes?.ownRetries),
  };
  // The type of a spread, with every known model name in it, is too complex for the compiler.
  Object.assign<object, unknown>(base, config);
  return new Agent(withOptions(job, base));
}

export async function ask(
  job: Job,
  agent: Agent,
  message: string,
  memory?: AgentMemoryOption,
): Promise<Result> {
  const options = { memory, abortSignal: job.signal() };
  if (job.stream) return readStream(await agent.stream(message, options), hardened(job));
  return read(await agent.generate(message, options), hardened(job));
}

export function run(job: Job): Promise<Result> {
  return ask(job, build(job), job.task);
}
