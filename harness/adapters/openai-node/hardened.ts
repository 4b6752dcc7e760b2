import type { RunnerOptions } from "openai/lib/AbstractChatCompletionRunner";
import type { RunnableToolFunctionWithParse } from "openai/lib/RunnableFunction";
import type { JSONSchema } from "openai/lib/jsonschema";
import type { ChatCompletionSnapshot } from "openai/lib/ChatCompletionStream";
import type { ChatCompletion, ChatCompletionMessage } from "openai/resources";
import type { Response } from "openai/resources/responses/responses";
import { z } from "zod";

interface Definition {
  name: string;
  description: string;
  parameters: z.ZodObject;
  function: (args: object) => unknown;
}

// fix: tool-errors
// Wrap each tool's function in this.
export const catching = (run: Definition["function"]) => async (args: object) => {
  try {
    return await run(args);
  } catch (error) {
    return `Error: ${error instanceof Error ? error.message : String(error)}`;
  }
};

// fix: parse-in-loop
// Use this in place of zodFunction.
export function parsedFunction(tool: Definition): RunnableToolFunctionWithParse<object> {
  const schema = tool.parameters.strict();
  const parameters = z.toJSONSchema(schema, { io: "input" }) as JSONSchema;
  const parse = (text: string) => schema.parse(JSON.parse(text || "{}"));
  const run = catching(tool.function);
  return { type: "function", function: { ...tool, parameters, parse, function: run } };
}

// fix: repair-arguments
// Give this as the afterCompletion option.
export const repairArguments: RunnerOptions["afterCompletion"] = ({ choices }) => {
  for (const call of choices[0]?.message.tool_calls ?? []) {
    if (call.type !== "function") continue;
    const args: unknown = call.function.arguments || "{}";
    call.function.arguments = typeof args === "string" ? args : JSON.stringify(args);
  }
};

// fix: require-answer
// Call this on runner.finalMessage(), before you use the answer or keep the history.
export function requireAnswer({ content, refusal, tool_calls }: ChatCompletionMessage): void {
  if (tool_calls?.length) throw new Error("The run reached its maximum number of steps.");
  if (!content) throw new Error(refusal ?? "The reply is empty.");
}

// On Responses, a refusal is a part of a message.
export function requireResponse({ output, output_text }: Response): void {
  const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
  const refusal = parts.find((part) => part.type === "refusal")?.refusal;
  if (!output_text) throw new Error(refusal ?? "The reply is empty.");
}

// fix: check-finish-reason
// Call this on runner.finalChatCompletion(). The client checks only length and content_filter.
export function checkFinishReason({ choices }: ChatCompletion): void {
  const reason: string | undefined = choices[0]?.finish_reason;
  if (reason === "error") throw new Error("The provider failed in the middle of its reply.");
}

// fix: final-answer-only
// Use this in place of output_text.
export const finalText = ({ output }: Response) =>
  output
    .flatMap((item) => (item.type === "message" && item.phase !== "commentary" ? item.content : []))
    .map((part) => (part.type === "output_text" ? part.text : ""))
    .join("");

// fix: default-role
// Listen to the runner's chunk event with this.
export function defaultRole(_: unknown, { choices }: ChatCompletionSnapshot): void {
  for (const { message } of choices) message.role ||= "assistant";
}

// fix: replay-signatures
// Give this as the client's fetch option. The runner's messages still hold what it leaves out.
type Signed = { tool_calls?: { id: string; extra_content?: unknown }[] };
const callsIn = (messages: object[]) => (messages as Signed[]).flatMap((m) => m.tool_calls ?? []);
export const replayingSignatures =
  (runnerMessages: () => object[]): typeof fetch =>
  (url, init) => {
    const signed = callsIn(runnerMessages()).filter((call) => call.extra_content);
    if (signed.length === 0 || typeof init?.body !== "string") return fetch(url, init);
    const body = JSON.parse(init.body) as { messages: object[] };
    for (const call of callsIn(body.messages)) {
      call.extra_content = signed.find(({ id }) => id === call.id)?.extra_content;
    }
    return fetch(url, { ...init, body: JSON.stringify(body) });
  };

// fix: run-deadline
// Give this as the signal option. It leaves room for three attempts.
export const withDeadline = (signal: AbortSignal, requestTimeoutMs: number) =>
  AbortSignal.any([signal, AbortSignal.timeout(4 * requestTimeoutMs)]);

// fix: stream-usage
// Add this to a request that has stream: true.
export const streaming = { stream_options: { include_usage: true } };
