import { z } from "zod";
import { limits } from "../base/limits.ts";
import { PLAIN } from "../schema/mode.ts";
import {
  capabilitySchema,
  contractCheckSchema,
  idSchema,
  profileSchema,
} from "../schema/vocabulary.ts";
import { fieldsSchema, nameSchema, toolDefinitionSchema } from "../tools/definition.ts";
import { allModes, apiIds, DEFAULT_PROVIDER, providerIds } from "../wire/formats.ts";
import { expectSchema } from "./expect-schema.ts";
import { faultSchema } from "./fault-schema.ts";
import { liveCheckSchema } from "./live-schema.ts";
import { mcpSchema } from "./mcp-schema.ts";
import { scriptSchema } from "./script-schema.ts";
import { settingsSchema } from "./settings-schema.ts";

const text = z.string().min(1);
const seconds = z.number().positive().max(3600);
const modesSchema = z.union([
  z.array(z.enum(allModes)),
  z.literal("all").transform(() => allModes),
]);

const roleSchema = z.strictObject({
  name: nameSchema,
  description: text.describe("What other roles are told about it"),
  instructions: text,
  delegates: z.array(nameSchema).default([]),
  script: scriptSchema.optional().describe("Left out for a role that is never used"),
});

const teamSchema = z.strictObject({
  mechanism: z.enum(["handoff", "subagent", "graph"]),
  lead: roleSchema
    .omit({ instructions: true, script: true })
    .describe("The role that has the scenario's own instructions, tools and script"),
  roles: z.array(roleSchema),
});

export const scenarioSchema = z.strictObject({
  title: text,
  situation: text.optional().describe("The real situation that it stands for, in a sentence"),
  standsFor: z
    .union([z.array(z.enum(providerIds)).min(1), z.literal("all").transform(() => providerIds)])
    .optional()
    .describe("The providers whose users can meet it. Unless given, it follows from the modes."),
  reports: z
    .array(z.url({ protocol: /^https?$/ }))
    .default([])
    .describe("Public reports of the fault"),
  labels: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .default({})
    .describe("Groups scenarios in tables"),
  instructions: text.default("You are a careful assistant. Use the tools when they help."),
  task: text,
  tools: z.array(z.union([z.string(), toolDefinitionSchema])).default([]),
  catalogue: z.int().min(1).max(100).optional().describe("Adds this many generated tools"),
  script: scriptSchema,
  answerTools: z
    .array(z.string())
    .default([])
    .describe("The client's own tools through which the model gives its answer"),
  scriptedCallsOnly: z
    .boolean()
    .default(false)
    .describe("The model makes up no call, even when tool_choice forces one"),
  provider: z
    .enum(providerIds)
    .default(DEFAULT_PROVIDER)
    .describe("Whose checks a request must pass, on an API that several providers serve"),
  faults: z.array(faultSchema).default([]),
  mcp: mcpSchema
    .nullish()
    .describe("Serves the tools over MCP, so the adapter declares none. null undoes a default."),
  onlyWith: z
    .array(capabilitySchema)
    .optional()
    .describe(
      "Runs only on adapters that have these, as the control for a scenario that uses them",
    ),
  modes: z
    .union([z.array(z.enum(allModes)).min(1), z.literal("all").transform(() => allModes)])
    .default([PLAIN])
    .describe("all: every API, streamed and not"),
  profiles: z.array(profileSchema).min(1).default(["default"]),
  hardenPassesIn: modesSchema
    .prefault("all")
    .describe("In any other mode, the hardened profile runs only if the default fails or warns"),
  checksFixes: z
    .boolean()
    .default(true)
    .describe("Whether hardenPassesIn also holds for an adapter that has fewHardenedPasses"),
  model: z
    .union([text, z.partialRecord(z.enum(apiIds), text)])
    .optional()
    .describe("The model's name, or one for each API. Each API has a usual one."),
  settings: settingsSchema.default({}),
  budget: z.int().positive().nullable().default(6).describe("Model calls; null sets no budget"),
  timeout: seconds.default(60).describe("The request timeout that the adapter sets, in seconds"),
  deadline: seconds
    .default(180)
    .describe("Seconds from the first request until the trial counts as hung"),
  watch: z
    .number()
    .min(0)
    .max(600)
    .default(0)
    .describe("Seconds to keep watching after the run ends"),
  maxAttempts: z.int().positive().max(limits.attempts).default(limits.attempts),
  slow: z.boolean().default(false).describe("May wait long: starts first, and --quick skips it"),
  output: z.strictObject({ name: nameSchema, fields: fieldsSchema }).optional(),
  team: teamSchema.optional(),
  killAtPause: z.boolean().default(false).describe("Another process resumes from stored state"),
  policy: z
    .record(nameSchema, z.enum(["allow", "deny", "throw"]))
    .optional()
    .describe("The ruling on each tool. One that is left out is allowed."),
  followUp: z
    .strictObject({
      task: text,
      script: scriptSchema,
      newProcess: z.boolean().default(false).describe("It is sent from another process"),
    })
    .optional(),
  toolTimeout: seconds.optional().describe("The time limit that the adapter sets on a tool or run"),
  forceTool: z.boolean().default(false).describe("The adapter forces tool use, the documented way"),
  asyncTools: z.boolean().default(false).describe("Python tools are async functions"),
  nativeCalls: z
    .boolean()
    .default(false)
    .describe("It is about tool_calls, which a code agent lacks"),
  options: z
    .record(z.string(), z.string())
    .default({})
    .describe("Only for adapters that list these"),
  contract: z.array(contractCheckSchema).default([]).describe("The fairness checks made on it"),
  expect: expectSchema.prefault({}),
  live: liveCheckSchema.optional().describe("What a real model's answer must hold, in a live run"),
});

const partialScenarioSchema = scenarioSchema.partial();

/** What a scenario file may hold. The arena's defaults and a variant supply what it leaves out. */
export const scenarioFileSchema = partialScenarioSchema.extend({
  variants: z
    .record(idSchema, partialScenarioSchema)
    .optional()
    .describe(
      "Each is a scenario with the id FILE-KEY (FILE for the key base), and replaces the keys that it gives",
    ),
});

export const arenaFileSchema = z.strictObject({
  title: text,
  question: text,
  order: z.number().default(100).describe("Its place among the arenas"),
  defaults: partialScenarioSchema.optional(),
});

export type ScenarioData = z.infer<typeof scenarioSchema>;
