import { z } from "zod";
import { isRecord } from "../base/json.ts";
import type { Problem } from "../input/explain-issue.ts";
import { argumentProblem, withDefaults } from "./arguments.ts";
import { fieldProblems } from "./field-checks.ts";
import { fieldSchema, nameSchema } from "./field.ts";
import { longTextSchema } from "./long-text.ts";
import { valueProblems } from "./native-value.ts";

export { nameSchema };

const refusing =
  <Value>(problemsOf: (value: Value) => Iterable<Problem>) =>
  (value: Value, context: z.RefinementCtx) => {
    // Only the first is reported, and a later one may follow from it.
    const [first] = problemsOf(value);
    if (first) context.addIssue({ code: "custom", path: [...first.path], message: first.message });
  };

export const fieldsSchema = z.record(nameSchema, fieldSchema).superRefine(refusing(fieldProblems));

/** What a framework is told about a tool. */
const toolSpecSchema = z.strictObject({
  name: nameSchema,
  description: z.string().min(1),
  parameters: fieldsSchema.default({}),
});

const imageSchema = z.strictObject({
  mediaType: z.enum(["image/png", "image/jpeg", "image/gif", "image/webp"]),
  base64: z.base64("It must be the image's bytes in base64, on one line.").min(1),
});

const RESULTS = ["returns", "value", "image"] as const;

/** A tool that is data: it records the call and replies from a template. */
export const toolDefinitionSchema = toolSpecSchema
  .extend({
    returns: z
      .union([longTextSchema, z.record(z.string(), z.json())])
      .optional()
      .describe("Text, in which {name} stands for that argument, or an object"),
    value: z
      .json()
      .superRefine(refusing((value: unknown) => valueProblems(value)))
      .optional()
      .describe("Any value, given in the language's own types. It may hold $date and $decimal."),
    image: imageSchema.optional().describe("An image, given in the framework's own type"),
  })
  .refine(
    (tool) => RESULTS.filter((key) => tool[key] !== undefined).length === 1,
    `a tool has exactly one of ${RESULTS.join(", ")}.`,
  );

export type ToolSpec = z.infer<typeof toolSpecSchema>;
export type ToolDefinition = z.infer<typeof toolDefinitionSchema>;

/** A tool's own refusal. Kits raise it in the framework as the tool's exception. */
export class ToolError extends Error {}

export interface Tool extends ToolSpec, Pick<ToolDefinition, "value" | "image"> {
  /** The result is JSON text, which kits hand to the framework as an object. */
  returnsObject?: boolean;
  /** Deterministic, so that the scripted model knows what result to look for. */
  run(args: Record<string, unknown>): string;
}

export interface ToolResult {
  ok: boolean;
  result: string;
  json?: boolean;
  /** The result once more, as JSON text that marks its dates, decimals and large integers. */
  native?: string;
  /** The result is an image of this type, in base64. */
  mediaType?: string;
}

export function runTool(tool: Tool, args: unknown): ToolResult {
  const problem = argumentProblem(tool.parameters, args);
  if (problem || !isRecord(args)) return { ok: false, result: `Bad input: ${problem?.message}.` };
  try {
    return {
      ok: true,
      result: tool.run(withDefaults(tool.parameters, args)),
      json: tool.returnsObject,
      ...(tool.value !== undefined && { json: true, native: JSON.stringify(tool.value) }),
      ...(tool.image && { mediaType: tool.image.mediaType }),
    };
  } catch (error) {
    if (error instanceof ToolError) return { ok: false, result: error.message };
    throw error;
  }
}
