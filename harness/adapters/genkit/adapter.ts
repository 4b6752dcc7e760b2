import { genkit, type GenerateOptions, type GenerateResponse, type Genkit } from "genkit";
import {
  whenHardened,
  whenNeeded,
  type ImageResult,
  type Job,
  type Result,
  type Role,
} from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { providerOf } from "./models.ts";

export const hardened = whenHardened(() => import("./hardened.ts"));
const middleware = whenNeeded(
  ({ settings }) => settings.retries !== undefined || settings.fallbackModel !== undefined,
  () => import("@genkit-ai/middleware"),
);

export function plugin(job: Job) {
  return providerOf(job).plugin(hardened(job)?.openAIPlugin);
}

/** What every call for this job, or for one role of its team, is given. */
export function settings(
  job: Job,
  ai: Genkit,
  use: GenerateOptions["use"] = [],
  role: Pick<Role, "instructions" | "tools"> = job,
) {
  const fixes = hardened(job);
  const { model, options, metadata } = providerOf(job);
  const { retries, fallbackModel } = job.settings;
  const all = {
    ...options,
    model: model(job.model),
    system: metadata ? { text: role.instructions, metadata } : role.instructions,
    tools: role.tools.map(({ name, description, parameters, call, returnsImage }) => {
      const tool = { name, description, inputSchema: zodSchema(parameters) };
      const run = (args: unknown) => call(args);
      if (!returnsImage) return fixes?.defineTool(ai, tool, run) ?? ai.defineTool(tool, run);
      const inputSchema = fixes?.strictInput(tool.inputSchema) ?? tool.inputSchema;
      return ai.defineTool({ ...tool, inputSchema, multipart: true }, async (args) => {
        const { dataUrl: url, mediaType: contentType } = (await call(args)) as ImageResult;
        return { output: "The image follows.", content: [{ media: { url, contentType } }] };
      });
    }),
    // maxTurns counts rounds of tools, and one more model call follows the last round.
    maxTurns: job.maxCalls && job.maxCalls - 1,
    use: [
      ...use,
      ...(fallbackModel ? [middleware().fallback({ models: [model(fallbackModel)] })] : []),
      ...(retries === undefined ? [] : [middleware().retry({ maxRetries: retries })]),
    ],
  };
  return fixes?.withFixes(all, job.api, job.stream, job.timeoutMs, job.signal) ?? all;
}

/** Thinking on Gemini, and cached input on Anthropic, are reported apart from the rest. */
export function usageOf({ usage = {} }: Partial<Pick<GenerateResponse, "usage">>) {
  const { inputTokens, outputTokens, thoughtsTokens = 0, custom = {} } = usage;
  const cached = (custom.cache_creation_input_tokens ?? 0) + (custom.cache_read_input_tokens ?? 0);
  return {
    promptTokens: inputTokens === undefined ? undefined : inputTokens + cached,
    completionTokens: outputTokens === undefined ? undefined : outputTokens + thoughtsTokens,
  };
}

export async function generate(job: Job, ai: Genkit, request: GenerateOptions) {
  const options = { ...request, abortSignal: job.signal() };
  if (!job.stream) {
    const response = await ai.generate(options);
    const result = { output: response.text, usage: usageOf(response), returned: response };
    return { response, result };
  }
  const { stream, response: pending } = ai.generateStream(options);
  let output = "";
  for await (const chunk of stream) output += chunk.text;
  const response = await pending;
  return { response, result: { output, usage: usageOf(response), reachable: { response } } };
}

export async function run(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  return (await generate(job, ai, { ...settings(job, ai), prompt: job.task })).result;
}
