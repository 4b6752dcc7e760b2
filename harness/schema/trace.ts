import { z } from "zod";
import { bodyDeltaSchema } from "./body-delta.ts";
import { FORMAT_VERSION, trialKeySchema, usageSchema } from "./vocabulary.ts";

const at = z.number().describe("Milliseconds since the trial began");
const headers = z.record(z.string(), z.string());

export const replySchema = z.object({
  kind: z.enum(["calls", "answer", "delegation", "decline"]),
  text: z.string().nullable(),
  calls: z.array(z.object({ id: z.string(), name: z.string(), arguments: z.string() })),
});

/** What the model could read, in one request, about a call that it had made just before. */
const feedbackSchema = z.object({
  step: z.int(),
  call: z.int().describe("The call's place in its step, from 0"),
  saw: z.enum(["result", "feedback", "nothing"]),
  text: z.string().optional().describe("The exact words, unless they are a good call's result"),
});

const requestEventSchema = z.object({
  type: z.literal("request"),
  at,
  endedAt: at.nullable().describe("When the reply or the connection ended; null if still open"),
  path: z.string(),
  query: z.string().optional().describe("The query of the address, without any key"),
  headers,
  body: bodyDeltaSchema,
  bodyEncoding: z
    .literal("latin1")
    .optional()
    .describe("Only in older traces, for a body that was not UTF-8"),
  bytes: z.int().describe("The exact size of the request body"),
  disposition: z.enum(["served", "faulted", "refused"]),
  note: z.string().optional().describe("The fault or the refusal, in words"),
  fault: z
    .object({
      index: z.int().describe("Its place among the scenario's faults, from 0"),
      missed: z.array(z.string()).optional().describe("Its edits that changed nothing here"),
    })
    .optional()
    .describe("The fault that this request was dealt. Older traces have only the note."),
  script: z.object({ role: z.string().optional(), turn: z.int(), step: z.int() }).optional(),
  sightings: z
    .array(feedbackSchema)
    .default([])
    .describe("What the model read about its last calls"),
  reply: replySchema.optional().describe("As the model gave it, before any fault changed it"),
  usage: usageSchema.optional(),
  response: z.object({ status: z.int().nullable(), headers, body: z.string() }),
  closedByClient: z.boolean().optional(),
});

const mcpEventSchema = z.object({
  type: z.literal("mcp"),
  at,
  server: z.string(),
  transport: z.enum(["http", "stdio"]),
  channel: z.int().describe("Numbers the HTTP requests, or the processes on stdio, from 1"),
  from: z.enum(["client", "server"]),
  kind: z
    .enum(["message", "withheld", "started", "input-ended", "closed"])
    .describe("closed: a stream was cut, or a process on stdio is gone"),
  method: z.string().optional().describe("For a reply, that of its request"),
  text: z.string().optional().describe("The message as it was sent. Empty for a GET or a DELETE."),
  http: z
    .object({ method: z.string(), headers, status: z.int().nullable() })
    .optional()
    .describe("The request that carried a client's message, and the status that it got"),
  note: z.string().optional().describe("The fault, in words"),
  fault: z
    .object({
      index: z.int().describe("Its place among the scenario's MCP faults, from 0"),
      missed: z.array(z.string()).optional().describe("Its edits that changed nothing here"),
    })
    .optional(),
});

const call = { at, name: z.string(), args: z.json() };

export const traceEventSchema = z.discriminatedUnion("type", [
  requestEventSchema,
  mcpEventSchema,
  z.object({
    type: z.literal("tool"),
    ...call,
    ok: z.boolean(),
    result: z.string(),
    endedAt: at.nullable().optional().describe("Only for a slow tool; null if it had not ended"),
    blocksLoop: z
      .boolean()
      .optional()
      .describe("A slow tool was called on the event loop's thread"),
  }),
  z.object({ type: z.literal("cancel"), at }),
  z.object({ type: z.literal("return"), at }).describe("The caller had control again"),
  z.object({ type: z.literal("policy"), ...call, ruling: z.enum(["allow", "deny", "throw"]) }),
  z.object({
    type: z.literal("decision"),
    at,
    calls: z.array(z.object({ name: z.string(), args: z.json(), approved: z.boolean() })),
  }),
  z.object({ type: z.literal("kill"), at, stateBytes: z.int() }),
  z.object({ type: z.literal("blocked"), at, target: z.string() }),
]);

const snapshotSchema = z.record(
  z.string().describe("A path, such as result.steps[2].finishReason"),
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.object({ error: z.string() })]),
);

/** What the caller got from one run, as it was. */
export const reportSchema = z.object({
  status: z.enum(["returned", "raised", "exhausted"]),
  output: z.json().optional(),
  error: z
    .object({
      type: z.string(),
      message: z.string(),
      cause: z.string().optional(),
      properties: snapshotSchema
        .optional()
        .describe("The error's public fields, and those of its causes"),
    })
    .optional(),
  fields: snapshotSchema
    .optional()
    .describe("What the caller could read. The object that it was given is under result."),
  hint: z
    .string()
    .optional()
    .describe("A sign of trouble that a caller finds only by looking for it"),
  usage: usageSchema.optional().describe("The framework's own figure"),
});

const endingSchema = reportSchema.extend({
  at,
  status: z.enum([...reportSchema.shape.status.options, "hung", "crashed"]),
  earlierTurns: z.array(reportSchema).optional(),
});

export const traceSchema = trialKeySchema.extend({
  formatVersion: z.literal(FORMAT_VERSION),
  measuredAt: z.string(),
  live: z
    .object({ upstream: z.string(), model: z.string(), repeat: z.int() })
    .optional()
    .describe("Set when a real provider took the place of the scripted model"),
  runtime: z.string(),
  packages: z.record(z.string(), z.string()),
  events: z.array(traceEventSchema),
  ending: endingSchema,
  log: z.string().describe("What the worker printed during the trial"),
});

export type Reply = z.infer<typeof replySchema>;
export type CallFeedback = z.infer<typeof feedbackSchema>;
export type TraceEvent = z.infer<typeof traceEventSchema>;
export type EventOf<Type> = Extract<TraceEvent, { type: Type }>;
export type RequestEvent = EventOf<"request">;
export type McpEvent = EventOf<"mcp">;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Report = z.infer<typeof reportSchema>;
export type Ending = z.infer<typeof endingSchema>;
export type Trace = z.infer<typeof traceSchema>;
export type Json = z.infer<ReturnType<typeof z.json>>;

export function eventsOf<Type extends TraceEvent["type"]>(
  trace: Pick<Trace, "events">,
  type: Type,
): EventOf<Type>[] {
  return trace.events.filter((event): event is EventOf<Type> => event.type === type);
}

export function fieldText(value: Snapshot[string]): string {
  return typeof value === "object" && value !== null ? value.error : String(value);
}
