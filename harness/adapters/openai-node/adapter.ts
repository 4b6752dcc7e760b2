import OpenAI from "openai";
import { zodFunction, zodResponseFormat } from "openai/helpers/zod";
import type { ChatCompletionMessageParam } from "openai/resources";
import type { ResponseInputItem } from "openai/resources/responses/responses";
import { whenHardened, type Job, type Result } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";
import { runOnResponses, type Options } from "./responses.ts";

const hardened = whenHardened(() => import("./hardened.ts"));

/** In the form of the job's API. Both take a system or a user message in the same form. */
export type History = ChatCompletionMessageParam[] | ResponseInputItem[];

export function opening(job: Job) {
  return [
    { role: "system" as const, content: job.instructions },
    { role: "user" as const, content: job.task },
  ];
}

async function runOnChat(
  job: Job,
  messages: ChatCompletionMessageParam[],
  { client, signal, fixes, output }: Options,
) {
  const definitions = job.tools.map(({ name, description, parameters, call }) => ({
    name,
    description,
    parameters: zodSchema(parameters),
    function: (args: unknown) => call(args),
  }));
  const tools = fixes
    ? definitions.map((each) =>
        fixes.parsedFunction({ ...each, function: fixes.catching(each.function) }),
      )
    : definitions.map((each) => zodFunction(each));
  const body = {
    model: job.model,
    temperature: job.temperature,
    messages,
    tools,
    response_format: output && zodResponseFormat(zodSchema(output.fields), output.name),
    tool_choice: job.forceTool ? ("required" as const) : undefined,
  };
  const options = { maxChatCompletions: job.maxCalls, signal };
  const { completions } = client.chat;
  const runner =
    fixes?.runTools(client, body, job.stream, job.timeoutMs, options) ??
    (job.stream
      ? completions.runTools({ ...body, stream: true }, options)
      : completions.runTools(body, options));

  const completion = await runner.finalChatCompletion();
  const content = await (fixes?.finalContent(runner) ?? runner.finalContent());
  const usage = await runner.totalUsage();
  // The quickstart awaits `finalContent()`, which is only text, so nothing is `returned`.
  const result: Result = {
    output: completion.choices[0]?.message.parsed ?? content,
    usage: { promptTokens: usage.prompt_tokens, completionTokens: usage.completion_tokens },
    reachable: { finalChatCompletion: completion, runner },
  };
  return { result, history: runner.messages };
}

export function runLoop(
  job: Job,
  history: History,
  wanted: Pick<Options, "output" | "remember"> = {},
): Promise<{ result: Result; history: History }> {
  const client = new OpenAI({
    baseURL: job.baseUrl,
    apiKey: job.apiKey,
    timeout: job.timeoutMs,
    maxRetries: job.settings.retries,
  });
  const options = { client, signal: job.signal(), fixes: hardened(job), ...wanted };
  return job.api === "responses"
    ? runOnResponses(job, history as ResponseInputItem[], options)
    : runOnChat(job, history as ChatCompletionMessageParam[], options);
}

export async function run(job: Job): Promise<Result> {
  return (await runLoop(job, opening(job))).result;
}
