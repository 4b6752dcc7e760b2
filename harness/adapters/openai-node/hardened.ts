import type OpenAI from "openai";
import type { RunnerOptions } from "openai/lib/AbstractChatCompletionRunner";
import type {
  ChatCompletionRunner,
  ChatCompletionToolRunnerParams,
} from "openai/lib/ChatCompletionRunner";
import { ChatCompletionStreamingRunner } from "openai/lib/ChatCompletionStreamingRunner";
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
  function(args: object): unknown;
}

// fix: tool-errors
/** Wrap each tool's function, as in zodFunction({ name, parameters, function: catching(run) }). */
export const catching =
  <Args>(run: (args: Args) => unknown) =>
  async (args: Args) => {
    try {
      return await run(args);
    } catch (error) {
      return `Error: ${error instanceof Error ? error.message : String(error)}`;
    }
  };

// fix: parse-in-loop
/** Use in place of zodFunction, for each of the tools of runTools. */
export function parsedFunction(tool: Definition): RunnableToolFunctionWithParse<object> {
  const schema = tool.parameters.strict();
  const parameters = z.toJSONSchema(schema, { io: "input" }) as JSONSchema;
  const parse = (text: string) => schema.parse(JSON.parse(text || "{}"));
  return { type: "function", function: { ...tool, parameters, parse } };
}

// fix: repair-arguments
const repairArguments: RunnerOptions["afterCompletion"] = ({ choices }) => {
  for (const call of choices[0]?.message.tool_calls ?? []) {
    if (call.type !== "function") continue;
    const args: unknown = call.function.arguments || "{}";
    call.function.arguments = typeof args === "string" ? args : JSON.stringify(args);
  }
};

// fix: require-answer
function requireAnswer({ content, refusal, tool_calls }: ChatCompletionMessage): void {
  if (tool_calls?.length) throw new Error("The run reached its maximum number of steps.");
  if (!content) throw new Error(refusal ?? "The reply is empty.");
}

// fix: check-finish-reason
// The client checks only for length and content_filter.
function checkFinishReason({ choices }: ChatCompletion): void {
  const reason: string | undefined = choices[0]?.finish_reason;
  if (reason === "error") throw new Error("The provider failed in the middle of its reply.");
}

// fix: default-role
function defaultRole(_: unknown, { choices }: ChatCompletionSnapshot): void {
  for (const { message } of choices) message.role ||= "assistant";
}

// fix: replay-signatures
// The runner's messages still hold what it leaves out of a request.
type Signed = { tool_calls?: { id: string; extra_content?: unknown }[] };
const callsIn = (messages: object[]) => (messages as Signed[]).flatMap((m) => m.tool_calls ?? []);
const replayingSignatures =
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
// This leaves room for three attempts.
export function withDeadline(signal: AbortSignal | null | undefined, requestTimeoutMs: number) {
  const deadline = AbortSignal.timeout(4 * requestTimeoutMs);
  return signal ? AbortSignal.any([signal, deadline]) : deadline;
}

/** Use in place of client.chat.completions.runTools. The body has your model, messages and tools. */
export function runTools(
  client: OpenAI,
  body: ChatCompletionToolRunnerParams<object[]>,
  stream: boolean,
  requestTimeoutMs: number,
  options: RunnerOptions = {},
) {
  // fix: repair-arguments
  options = { ...options, afterCompletion: repairArguments };

  // fix: run-deadline
  options = { ...options, signal: withDeadline(options.signal, requestTimeoutMs) };

  // fix: replay-signatures
  client = client.withOptions({ fetch: replayingSignatures((): object[] => runner.messages) });

  const streamed = {
    ...body,
    stream: true as const,
    // fix: stream-usage
    stream_options: { include_usage: true },
  };
  const { completions } = client.chat;
  const runner = stream
    ? completions.runTools(streamed, options)
    : completions.runTools(body, options);

  // fix: default-role
  if (runner instanceof ChatCompletionStreamingRunner) runner.on("chunk", defaultRole);

  return runner;
}

/** Use in place of runner.finalContent(), on what runTools returns. */
export async function finalContent(
  runner: Pick<
    ChatCompletionRunner<unknown>,
    "finalChatCompletion" | "finalMessage" | "finalContent"
  >,
) {
  // fix: check-finish-reason
  checkFinishReason(await runner.finalChatCompletion());

  // fix: require-answer
  requireAnswer(await runner.finalMessage());

  return runner.finalContent();
}

// fix: require-answer
/** On the Responses API, call requireResponse(response) before you read its output_text. */
export function requireResponse({ output, output_text }: Response): void {
  const parts = output.flatMap((item) => (item.type === "message" ? item.content : []));
  const refusal = parts.find((part) => part.type === "refusal")?.refusal;
  if (!output_text) throw new Error(refusal ?? "The reply is empty.");
}

// fix: final-answer-only
/** Use finalText(response) in place of response.output_text. */
export const finalText = ({ output }: Response) =>
  output
    .flatMap((item) => (item.type === "message" && item.phase !== "commentary" ? item.content : []))
    .map((part) => (part.type === "output_text" ? part.text : ""))
    .join("");
