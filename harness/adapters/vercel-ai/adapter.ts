import { createOpenAI } from "@ai-sdk/openai";
import { isStepCount, tool, ToolLoopAgent, type ToolSet } from "ai";
import { whenHardened, type Job, type Result } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { showImage, withOptions } from "./options.ts";
import { anthropic, google } from "./providers.ts";
import { read, readStream } from "./read.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));

function modelFor(job: Job) {
  const { api, rootUrl, baseUrl, apiKey, model } = job;
  if (api === "anthropic") return anthropic().createAnthropic({ baseURL: baseUrl, apiKey })(model);
  if (api === "gemini")
    return google().createGoogle({ baseURL: `${rootUrl}/v1beta`, apiKey })(model);
  const openai = createOpenAI({ baseURL: baseUrl, apiKey });
  const fixes = hardened(job);
  if (api === "responses") return fixes?.withoutCommentary(openai(model)) ?? openai(model);
  return (
    fixes?.withDistinctIds(fixes.compatibleModel(baseUrl, apiKey, model)) ?? openai.chat(model)
  );
}

export function settings(job: Job) {
  const fixes = hardened(job);
  const tools: ToolSet = {};
  for (const { name, description, parameters, returnsImage, call } of job.tools) {
    const options = {
      description,
      inputSchema: zodSchema(parameters),
      execute: (args: unknown) => call(args),
      ...(returnsImage && { toModelOutput: showImage }),
    };
    tools[name] = fixes?.createTool(options) ?? tool(options);
  }
  return withOptions(job.settings, {
    model: modelFor(job),
    temperature: job.temperature,
    instructions: job.instructions,
    tools,
    toolChoice: job.forceTool ? ("required" as const) : undefined,
    prepareStep: fixes?.prepareStep,
    stopWhen: job.maxCalls === undefined ? undefined : isStepCount(job.maxCalls),
    // stepMs is the narrowest limit on a plain request. It also spans the step's retries and tools.
    timeout: { stepMs: job.timeoutMs, toolMs: job.toolTimeoutMs },
  });
}

export async function ask(job: Job, agent: ToolLoopAgent<never, ToolSet>): Promise<Result> {
  const call = { prompt: job.task, abortSignal: job.signal() };
  if (job.stream) return readStream(await agent.stream(call), hardened(job));
  const fixes = hardened(job);
  if (!fixes || job.api !== "anthropic") return read(await agent.generate(call), fixes);
  return read(await fixes.untilFinished(agent, job.task, call.abortSignal), fixes);
}

export function run(job: Job): Promise<Result> {
  return ask(job, new ToolLoopAgent(settings(job)));
}
