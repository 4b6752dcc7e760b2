import { z } from "zod";
import { longTextSchema } from "../tools/long-text.ts";
import { apiIds } from "../wire/formats.ts";
import { conditionSchema, jsonPathSchema } from "./condition.ts";

const seconds = z.number().min(0.01).max(600);

export const interruptSchema = z
  .enum(["cancel", "kill"])
  .describe("A moment later, the caller cancels the run, or its process is killed");

const headersSchema = z.record(
  z.string().regex(/^[\w-]+$/, "A header name has only letters, digits and -."),
  z
    .union([z.string().regex(/^[ -~]*$/, "A header value is one line of ASCII."), z.number()])
    .describe("{date+3} stands for the HTTP date 3 seconds ahead"),
);

const stopSchema = z.strictObject({
  at: z
    .union([z.literal("start"), z.number().min(0).max(1)])
    .describe("start: before the headers. A number: that share of the body."),
  then: z
    .enum(["hang", "reset", "drop", "end"])
    .describe("Keep the socket open, reset it, close it, or end the body as if it were whole"),
  keepAlive: seconds.optional().describe("While it hangs, send a comment this often"),
});

const fieldPathSchema = jsonPathSchema.regex(
  /\.\w+$/,
  "End the path with .name, the field to change.",
);

const insertionSchema = z.strictObject({
  into: jsonPathSchema.describe("The list. It is created if it is missing."),
  at: z.int().optional().describe("Goes before the item at this index. Unless given, at the end."),
  value: z.json(),
});

export const editShape = {
  set: z.record(fieldPathSchema, z.json()).optional().describe("Gives fields these values"),
  remove: z.array(fieldPathSchema).optional(),
  insert: z.array(insertionSchema).optional().describe("Adds items to lists, in this order"),
};

const errorSchema = z
  .strictObject({
    kind: z
      .enum(["rate-limit", "quota", "overloaded", "context-overflow"])
      .describe("Each API renders it with its own status and fields"),
    message: z.string(),
    type: z.string(),
    param: z.string().nullable(),
    code: z.string().nullable(),
    extra: z.record(z.string(), z.json()).describe("More fields for the provider's error object"),
  })
  .partial();

const bytesSchema = z
  .strictObject({
    split: z.literal("characters").describe("A packet ends inside each multi-byte character"),
    lineEnds: z.literal("crlf").describe("The line ends of a stream"),
    compress: z.literal("gzip").describe("Only for a client that accepts it"),
  })
  .partial();

const tokens = z.int().nonnegative();

const replyChangeSchema = z
  .strictObject({
    text: z.string().nullable(),
    refusal: z.string().describe("The model refuses, in these words"),
    reasoning: z.string().describe("What the model thought first"),
    finish: z.enum(["stop", "tool-calls", "length", "filter"]).describe("Why the reply ended"),
    dropCalls: z.boolean().describe("Leaves out the model's tool calls"),
    callId: z.string().describe("The id of every call"),
    callArguments: z.string().describe("The exact arguments of every call"),
    usage: z.union([
      z.literal("missing"),
      z.strictObject({ promptTokens: tokens, completionTokens: tokens }),
    ]),
  })
  .partial()
  .refine((change) => Object.keys(change).length > 0, "say what changes, such as finish: length.");

const placeSchema = z
  .union([z.int(), z.enum(["half", "finish"])])
  .describe("An index, the middle, or the chunk that has the finish reason");

const frameSchema = z.union([
  z.strictObject({ raw: z.string().describe("Exact text, line ends included") }),
  z.strictObject({ error: errorSchema.describe("The provider's error event") }),
  z.strictObject({
    data: z.json().describe("One event. Text is sent as it is, and the rest as JSON."),
  }),
  z.strictObject({
    delta: z.record(z.string(), z.json()).describe("One Chat Completions chunk with this delta"),
    finish: z.string().optional(),
    usage: z.record(z.string(), z.json()).optional(),
  }),
  z.strictObject({
    healthy: z
      .strictObject({
        ...editShape,
        from: placeSchema.optional(),
        to: placeSchema.optional(),
        before: z.string().optional().describe("Exact text before each"),
        after: z.string().optional().describe("Exact text after each"),
      })
      .describe("Events of the healthy stream, sliced as in JavaScript. Edits apply to each."),
  }),
]);

const ACTIONS = [
  "status",
  "headers",
  "error",
  "body",
  "reply",
  "set",
  "remove",
  "insert",
  "frames",
  "bytes",
  "stop",
  "pace",
] as const;

export const faultSchema = z
  .strictObject({
    step: z
      .int()
      .positive()
      .optional()
      .describe("Only attempts at this step of the script, from 1"),
    turn: z.int().positive().optional().describe("Only attempts in this user turn, from 1"),
    role: z.string().optional().describe("Only attempts by this role of the team"),
    api: z
      .enum(apiIds)
      .optional()
      .describe("Only requests on this API, for a fault in its own dialect"),
    model: z.string().min(1).optional().describe("Only requests for this model"),
    when: conditionSchema.optional().describe("Only requests that meet this condition"),
    standing: z
      .boolean()
      .optional()
      .describe("Its when is a check that a good client never trips, so no warning is due"),
    times: z.union([z.int().positive(), z.literal("always")]).default(1),
    lasts: seconds
      .optional()
      .describe("For this long after its first request, every request gets it, beyond its times"),
    status: z.int().min(200).max(599).optional(),
    headers: headersSchema.optional(),
    error: errorSchema
      .extend({ inList: z.boolean().optional().describe("The body is a list of one error") })
      .optional()
      .describe("Fields of the error body. The rest are what the provider sends with the status."),
    body: longTextSchema.optional().describe("The exact body, in place of the reply"),
    reply: replyChangeSchema.optional().describe("Changes what the reply means, on any API"),
    ...editShape,
    frames: z.array(frameSchema).optional().describe("The events of a streamed reply"),
    bytes: bytesSchema.optional().describe("How the body goes over the connection"),
    pace: seconds.optional().describe("The wait between events of a streamed reply"),
    stop: stopSchema.optional(),
    served: z
      .boolean()
      .optional()
      .describe("Counts as a model call. True by default when the reply is only changed."),
    interrupt: interruptSchema.optional(),
  })
  .refine(
    (fault) => ACTIONS.some((action) => fault[action] !== undefined),
    `a fault needs one of ${ACTIONS.join(", ")}.`,
  )
  .refine(
    (fault) => !fault.error || (fault.status ?? fault.error.kind) !== undefined,
    "a fault with an error needs a status, or an error.kind.",
  );

/** The keys by which a fault does something. */
export const actionsOf = (fault: Fault) => ACTIONS.filter((key) => fault[key] !== undefined);

export type Fault = z.infer<typeof faultSchema>;
export type ReplyChange = z.infer<typeof replyChangeSchema>;
export type FrameSpec = z.infer<typeof frameSchema>;
export type FaultError = NonNullable<Fault["error"]>;
export type Edits = Pick<Fault, "set" | "remove" | "insert">;
export type Interrupt = z.infer<typeof interruptSchema>;
