import { z } from "zod";
import { nameSchema } from "../tools/definition.ts";
import { editShape } from "./fault-schema.ts";

const mcpNameSchema = z
  .string()
  .regex(/^[\w.-]{1,128}$/, "Use letters, digits, _, - and ., 128 at most.");

const serverSchema = z.strictObject({
  name: nameSchema,
  tools: z
    .array(z.string())
    .optional()
    .describe("Which of the scenario's tools. Unless given, all."),
  rename: z
    .record(z.string(), mcpNameSchema)
    .default({})
    .describe("The name under which it lists a tool, where that is not the tool's own"),
  pageSize: z.int().positive().optional().describe("Lists this many tools on a page"),
  addsLater: z
    .array(z.string())
    .default([])
    .describe("Tools that it lists only from its first call on. It announces the change."),
  lingers: z.boolean().default(false).describe("On stdio, it goes on after its input has ended"),
  wrapped: z
    .boolean()
    .default(false)
    .describe("On stdio, a shell starts it and passes no signal on"),
});

const ACTIONS = [
  "status",
  "error",
  "endSession",
  "delay",
  "set",
  "remove",
  "insert",
  "stop",
] as const;

const mcpFaultSchema = z
  .strictObject({
    method: z
      .enum(["connect", "tools/list", "tools/call"])
      .optional()
      .describe("Only these requests. connect is initialize or server/discover."),
    server: z.string().optional().describe("Only requests to this server"),
    after: z.int().nonnegative().default(0).describe("Lets this many such requests pass first"),
    times: z.union([z.int().positive(), z.literal("always")]).default(1),
    status: z.int().min(400).max(599).optional().describe("Answers with this HTTP status"),
    error: z
      .strictObject({ code: z.int(), message: z.string() })
      .optional()
      .describe("Answers with this JSON-RPC error"),
    endSession: z
      .literal(true)
      .optional()
      .describe("Forgets the session, so this request and later ones in it get 404"),
    delay: z.number().min(0.01).max(600).optional().describe("Seconds before the request is read"),
    ...editShape,
    stop: z
      .enum(["hang", "drop"])
      .optional()
      .describe("Does the work, then never replies, or cuts the connection. On stdio, drop exits."),
  })
  .refine(
    (fault) => ACTIONS.some((action) => fault[action] !== undefined),
    `a fault needs one of ${ACTIONS.join(", ")}.`,
  );

export const mcpSchema = z.strictObject({
  transport: z.enum(["http", "stdio"]).default("http"),
  era: z
    .enum(["both", "old"])
    .default("both")
    .describe(
      "old: the server knows only the revisions that begin with initialize, up to 2025-11-25",
    ),
  servers: z
    .array(serverSchema)
    .min(1)
    .max(8)
    .prefault([{ name: "desk" }]),
  faults: z.array(mcpFaultSchema).default([]),
});

export type McpSetup = z.infer<typeof mcpSchema>;
export type McpServerSpec = z.infer<typeof serverSchema>;
export type McpFault = z.infer<typeof mcpFaultSchema>;

/** Whether the server answers in its own place, so that the request is never run. */
export const refusesRequest = ({ status, error, endSession }: McpFault): boolean =>
  (status ?? error ?? endSession) !== undefined;

export const changesReply = ({ set, remove, insert, stop }: McpFault): boolean =>
  (set ?? remove ?? insert ?? stop) !== undefined;

export const serves = ({ tools }: McpServerSpec, tool: string): boolean =>
  tools?.includes(tool) ?? true;

export const listedName = ({ rename }: McpServerSpec, tool: string): string =>
  (Object.hasOwn(rename, tool) ? rename[tool] : undefined) ?? tool;
