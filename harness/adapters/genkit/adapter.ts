import { openAI } from "@genkit-ai/compat-oai/openai";
import { genkit, GenkitError, type GenerateResponse, type Genkit } from "genkit";
import type { Job, Result, Role } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

export function plugin(job: Job) {
  // The plugin's README passes baseURL, but its type leaves it out, so this is not written inline.
  const options = { baseURL: job.baseUrl, apiKey: job.apiKey, timeout: job.timeoutMs };
  return openAI(options);
}

/** What every call for this job, or for one role of its team, is given. */
export function settings(job: Job, ai: Genkit, role: Pick<Role, "instructions" | "tools"> = job) {
  return {
    model: openAI.model(job.model),
    config: { temperature: job.temperature },
    system: role.instructions,
    tools: role.tools.map(({ name, description, parameters, call }) =>
      ai.defineTool({ name, description, inputSchema: zodSchema(parameters) }, (args) =>
        call(args),
      ),
    ),
    // maxTurns counts rounds of tools, and one more model call follows the last round.
    maxTurns: job.maxCalls && job.maxCalls - 1,
  };
}

export function read({ text, usage }: GenerateResponse): Result {
  return {
    output: text,
    usage: { promptTokens: usage.inputTokens, completionTokens: usage.outputTokens },
  };
}

export async function run(job: Job): Promise<Result> {
  const ai = genkit({ plugins: [plugin(job)] });
  return read(await ai.generate({ ...settings(job, ai), prompt: job.task }));
}

export function isExhausted(error: unknown): boolean {
  return error instanceof GenkitError && error.message.includes("maximum tool call iterations");
}
