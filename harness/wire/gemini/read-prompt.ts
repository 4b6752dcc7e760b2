import { isRecord, type JsonObject } from "../../base/json.ts";
import { offeredTool, type OutputFormat, type Prompt } from "../../prompt/prompt.ts";
import { readMessages } from "./read-messages.ts";
import type { GeminiRequest } from "./request-schema.ts";
import { toJsonSchema } from "./schema.ts";

/** A schema comes in one of two fields: as JSON Schema, or in Gemini's own form. */
function eitherSchema(json: unknown, own: unknown): JsonObject | undefined {
  if (isRecord(json)) return json;
  return isRecord(own) ? toJsonSchema(own) : undefined;
}

function readFormat({ generationConfig: config }: GeminiRequest): OutputFormat | undefined {
  const schema = eitherSchema(config?.responseJsonSchema, config?.responseSchema);
  if (schema) return { type: "json_schema", schema };
  return config?.responseMimeType === "application/json" ? { type: "json_object" } : undefined;
}

function readTools(request: GeminiRequest): Pick<Prompt, "tools" | "toolChoice"> {
  const { mode, allowedFunctionNames = [] } = request.toolConfig?.functionCallingConfig ?? {};
  const tools = request.tools
    .flatMap(({ functionDeclarations }) => functionDeclarations)
    .map(({ name, description, parameters: own, parametersJsonSchema: json }) =>
      offeredTool({ name, description, parameters: eitherSchema(json, own) }),
    );
  if (mode === "NONE") return { tools, toolChoice: "none" };
  const toolChoice = mode === "ANY" ? "required" : "auto";
  const [name, ...others] = allowedFunctionNames;
  if (name === undefined) return { tools, toolChoice };
  if (mode === "ANY" && others.length === 0) return { tools, toolChoice: { name } };
  const allowed = new Set(allowedFunctionNames);
  return { tools: tools.filter((tool) => allowed.has(tool.name)), toolChoice };
}

export function readGeminiPrompt(request: GeminiRequest, model: string): Prompt {
  return {
    model,
    temperature: request.generationConfig?.temperature,
    messages: readMessages(request),
    ...readTools(request),
    format: readFormat(request),
    stop: request.generationConfig?.stopSequences ?? [],
  };
}
