import { z } from "zod";
import { settingsSchema } from "../scenarios/settings-schema.ts";
import { profileSchema } from "../schema/vocabulary.ts";
import { fieldSchema } from "../tools/field.ts";
import { VALUE_KINDS } from "../tools/native-value.ts";
import type { HarnessMessage } from "./kits/typescript/wire-types.ts";

// What the harness sends to a worker, for the published schema. The kits have no dependencies, so
// they have the same as plain types, and `satisfies` keeps the two in step.

const fields = z.record(z.string(), fieldSchema);

const tool = z.object({
  name: z.string(),
  description: z.string(),
  parameters: fields,
  gated: z.boolean().describe("A person must approve each call before it runs"),
  returnsObject: z.boolean(),
  returnsValue: z.enum(VALUE_KINDS).optional().describe("It gives a native value of this kind"),
  returnsImage: z.boolean().optional(),
});

const role = z.object({
  name: z.string(),
  description: z.string(),
  instructions: z.string(),
  delegates: z.array(z.string()).describe("The later roles that it can pass work to"),
});

const mcpServer = z.discriminatedUnion("transport", [
  z.object({ name: z.string(), transport: z.literal("http"), url: z.string() }),
  z.object({
    name: z.string(),
    transport: z.literal("stdio"),
    command: z.string(),
    args: z.array(z.string()),
  }),
]);

const job = z.object({
  entry: z.string().describe("The adapter's function to call: run, or the name of a capability"),
  api: z.string().describe("The provider's API to call, such as chat or responses"),
  stream: z.boolean(),
  mode: z.string().describe("The short name of api and stream together"),
  profile: profileSchema,
  trialUrl: z.string().describe("The trial's address at the gateway. Each API's paths follow it."),
  apiKey: z.string(),
  model: z.string(),
  settings: settingsSchema,
  temperature: z.number().nullable().describe("null means: send none. Only a live run asks that."),
  maxCalls: z.int().nullable().describe("null leaves the framework's own limit"),
  timeoutMs: z.int(),
  instructions: z.string(),
  task: z.string(),
  tools: z.array(tool),
  mcpServers: z
    .array(mcpServer)
    .optional()
    .describe("Only for the entry mcp, whose tools they have"),
  output: z.object({ name: z.string(), fields }).nullable(),
  roles: z.array(role).describe("The first role leads, and alone has the tools"),
  turns: z.array(z.string()).describe("The user messages to send"),
  toolTimeoutMs: z.int().nullable().describe("The time limit on each tool call"),
  forceTool: z.boolean(),
  willCancel: z.boolean().describe("The caller may cancel, so use a call that can be cancelled"),
  asyncTools: z.boolean(),
  options: z.record(z.string(), z.string()),
  watchMs: z.number().describe("How long to keep the job alive after its last turn"),
  stateDir: z.string().describe("A folder that a resuming job shares with the one before it"),
  resuming: z.boolean(),
});

export const harnessMessageSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("start"),
    protocol: z.int(),
    gateway: z.string().describe("The one host and port that the worker may connect to"),
    packages: z.array(z.string()).describe("Those whose versions it should report"),
  }),
  z.object({ type: z.literal("run"), id: z.int(), job }),
  z.object({ type: z.enum(["cancel", "kill"]), id: z.int() }),
]) satisfies z.ZodType<HarnessMessage>;
