import { z } from "zod";

// The API has dozens of kinds of item and tool. Those that the model reads are checked, and the
// rest pass, as unknown keys do.

const jsonObject = z.record(z.string(), z.unknown());

/** An object whose `type` is none of the given ones. It is read as the type "other". */
const otherThan = (...types: string[]) =>
  z
    .looseObject({ type: z.string().refine((type) => !types.includes(type), "check its fields.") })
    .transform((rest) => ({ type: "other" as const, rest }));

const content = z.union([
  z.string(),
  z.array(
    z.object({ type: z.string(), text: z.string().optional(), image_url: z.unknown().optional() }),
  ),
]);

const functionTool = z.object({
  type: z.literal("function"),
  name: z.string(),
  description: z.string().nullish(),
  parameters: jsonObject.nullish(),
  strict: z.boolean().nullish(),
});
const tools = z.array(z.union([functionTool, otherThan("function")]));

export const itemSchema = z.union([
  z.object({
    type: z.literal("message").default("message"),
    id: z.unknown().optional(),
    role: z.enum(["user", "assistant", "system", "developer"]),
    content,
  }),
  z.object({
    type: z.literal("function_call"),
    id: z.unknown().optional(),
    call_id: z.string(),
    name: z.string(),
    arguments: z.string(),
  }),
  z.object({ type: z.literal("function_call_output"), call_id: z.string(), output: content }),
  z.object({ type: z.literal("additional_tools"), tools }),
  z
    .strictObject({ type: z.literal("item_reference").nullish(), id: z.string() })
    .transform(({ id }) => ({ type: "item_reference" as const, id })),
  otherThan("message", "function_call", "function_call_output"),
]);

const format = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["text", "json_object"]) }),
  z.object({
    type: z.literal("json_schema"),
    name: z.string(),
    schema: jsonObject,
    strict: z.boolean().nullish(),
  }),
]);

export const responsesRequestSchema = z
  .object({
    model: z.string().min(1),
    input: z.union([z.string(), z.array(itemSchema)]).nullish(),
    instructions: z.string().nullish(),
    previous_response_id: z.string().nullish(),
    conversation: z.unknown().optional(),
    prompt: z.unknown().optional(),
    tools: tools.nullish(),
    tool_choice: z
      .union([z.enum(["none", "auto", "required"]), z.looseObject({ type: z.string() })])
      .nullish(),
    text: z.looseObject({ format: format.nullish() }).nullish(),
    temperature: z.number().min(0).max(2).nullish(),
    top_p: z.number().min(0).max(1).nullish(),
    parallel_tool_calls: z.boolean().nullish(),
    metadata: z.record(z.string(), z.string()).nullish(),
    include: z.array(z.string()).nullish(),
    store: z.boolean().nullish(),
    stream: z.boolean().nullish(),
  })
  .refine(
    (request) =>
      (request.input ?? request.previous_response_id ?? request.conversation ?? request.prompt) !=
      null,
    {
      path: ["input"],
      message: "one of input, previous_response_id, prompt or conversation is required.",
    },
  );

export type ResponsesRequest = z.infer<typeof responsesRequestSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Content = z.infer<typeof content>;
