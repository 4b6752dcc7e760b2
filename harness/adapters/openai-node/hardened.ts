import type { RunnerOptions } from "openai/lib/AbstractChatCompletionRunner";
import type { RunnableToolFunctionWithParse } from "openai/lib/RunnableFunction";
import type { JSONSchema } from "openai/lib/jsonschema";
import type { ChatCompletionMessage } from "openai/resources";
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

// fix: run-deadline
// Give this as the signal option. It leaves room for three attempts.
export const withDeadline = (signal: AbortSignal, requestTimeoutMs: number) =>
  AbortSignal.any([signal, AbortSignal.timeout(4 * requestTimeoutMs)]);

// fix: stream-usage
// Add this to a request that has stream: true.
export const streaming = { stream_options: { include_usage: true } };
