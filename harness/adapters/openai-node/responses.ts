import type OpenAI from "openai";
import type { ResponsesRunnerCheckpoint } from "openai/helpers/responses-tool-runner";
import { zodResponsesFunction, zodTextFormat } from "openai/helpers/zod";
import type { ResponseInputItem } from "openai/resources/responses/responses";
import { whenApi, type Job, type Result } from "wirebench/kit";
import { zodSchema } from "wirebench/kit/zod";

const helpers = whenApi("responses", () => import("openai/helpers/responses-tool-runner"));
const items = whenApi("responses", () => import("openai/lib/responses/ResponseInputItems"));
const parser = whenApi("responses", () => import("openai/lib/ResponsesParser"));

export interface Options {
  client: OpenAI;
  signal: AbortSignal;
  fixes: typeof import("./hardened.ts") | undefined;
  output?: Job["output"];
  remember?: boolean;
}

export async function runOnResponses(
  job: Job,
  input: ResponseInputItem[],
  { client, signal, fixes, output, remember }: Options,
): Promise<{ result: Result; history: ResponseInputItem[] }> {
  const { ResponsesToolRunner, runnerFunction } = helpers();
  const functions = job.tools.map(({ name, description, parameters, call }) => {
    // The runner's functions must return text or content blocks.
    const asText = async (args: object) => {
      const result = await call(args);
      return typeof result === "string" ? result : JSON.stringify(result ?? null);
    };
    const definition = { name, description, parameters: zodSchema(parameters) };
    const run = fixes?.catching(asText) ?? asText;
    return runnerFunction(zodResponsesFunction({ ...definition, function: run }));
  });
  const format = output && zodTextFormat(zodSchema(output.fields), output.name);
  const body = {
    model: job.model,
    temperature: job.temperature,
    input,
    ...(format && { text: { format } }),
    ...(job.forceTool && { tool_choice: "required" as const }),
  };
  // Only a ledger shows the caller the history, with the tools' results.
  let history = input;
  const save = (checkpoint: ResponsesRunnerCheckpoint) => void (history = checkpoint.history);
  const ledger = remember ? { runId: "run", save } : undefined;
  signal = fixes?.withDeadline(signal, job.timeoutMs) ?? signal;
  const options = { maxSteps: job.maxCalls, stream: job.stream, signal, ledger };

  // There is no total for a run. Each response carries its own usage.
  const usage = { promptTokens: 0, completionTokens: 0 };
  const runner = new ResponsesToolRunner({ functions });
  for await (const { response, final } of runner.iterate(client, body, options)) {
    usage.promptTokens += response.usage?.input_tokens ?? NaN;
    usage.completionTokens += response.usage?.output_tokens ?? NaN;
    if (!final) continue;
    fixes?.requireResponse(response);
    const text = fixes?.finalText(response) ?? response.output_text;
    // The runner does not parse the answer. This is what responses.parse does with one.
    const answer = format ? parser().parseResponse(response, body).output_parsed : text;
    return {
      result: { output: answer, usage, returned: response },
      history: [...history, ...items().toResponseInputItems(response.output)],
    };
  }
  throw new Error("The runner ended with no final turn.");
}
