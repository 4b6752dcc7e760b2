import {
  Agent,
  type AgentConfig,
  type AgentMemoryOption,
  type ToolsInput,
} from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { whenHardened, type Job, type Result, type Tool } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { modelFor } from "./model.ts";
import { showImage, thinkingOptions, withOptions } from "./options.ts";
import { read, readStream } from "./read.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));

function declare(job: Job, tools: Tool[]): ToolsInput {
  return Object.fromEntries(
    tools.map(({ name, description, parameters, gated, returnsImage, call }) => {
      const options = {
        id: name,
        description,
        inputSchema: zodSchema(parameters),
        requireApproval: gated,
        execute: (input: unknown) => call(input),
        ...(returnsImage && { toModelOutput: showImage }),
      };
      return [name, hardened(job)?.strictTool(options) ?? createTool(options)];
    }),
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
    model: modelFor(job, job.model, fixes?.modelAt),
    tools: declare(job, tools),
    // As defaults, these also reach resumed runs, subagents and workflow steps.
    defaultOptions: {
      maxSteps: job.maxCalls,
      modelSettings: { temperature: thinking ? undefined : job.temperature, timeout },
      toolChoice: job.forceTool ? "required" : undefined,
      ...thinking,
    },
  };
  // The type of a spread, with every known model name in it, is too complex for the compiler.
  Object.assign<object, unknown>(base, config);
  const all = withOptions(job, base);
  const bare = tools.filter(({ parameters }) => Object.keys(parameters).length === 0);
  const bareNames = bare.map(({ name }) => name);
  return fixes?.createAgent(all, bareNames) ?? new Agent(all);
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
