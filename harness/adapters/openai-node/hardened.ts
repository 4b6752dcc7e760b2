import type { RunnableToolFunctionWithParse } from "openai/lib/RunnableFunction";
import type { JSONSchema } from "openai/lib/jsonschema";
import { z } from "zod";

interface Definition {
  name: string;
  description: string;
  parameters: z.ZodObject;
  function: (args: object) => unknown;
}

// fix: parse-in-loop
// Use this in place of zodFunction. The tool is no longer strict.
export function parsedFunction(tool: Definition): RunnableToolFunctionWithParse<object> {
  const parameters = z.toJSONSchema(tool.parameters, { io: "input" }) as JSONSchema;
  const parse = (text: string) => tool.parameters.parse(JSON.parse(text));
  return { type: "function", function: { ...tool, parameters, parse } };
}

// fix: stream-usage
// Add this to a request that has stream: true.
export const streaming = { stream_options: { include_usage: true } };
