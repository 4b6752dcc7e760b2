import { z } from "zod";
import { limits } from "../base/limits.ts";
import { frameworkSchema, measuredAdapterSchema } from "./adapter.ts";
import { factsSchema } from "./facts.ts";
import { FIRST_API } from "./mode.ts";
import {
  callStyleShape,
  capabilitySchema,
  contractCheckSchema,
  FORMAT_VERSION,
  harmSchema,
  idSchema,
  modeSchema,
  outcomeSchema,
  profileSchema,
  trialKeySchema,
  verdictSchema,
  withCallStyle,
} from "./vocabulary.ts";

const count = z.int().nonnegative();
export const tracePathSchema = z
  .string()
  .regex(/^traces(\/[\w-][\w.-]*)+\.json$/, "A trace is a .json file under traces/.")
  .describe("Relative to results.json");

const storedTrialSchema = trialKeySchema.extend({
  ...callStyleShape,
  outcome: outcomeSchema,
  verdict: verdictSchema,
  harm: harmSchema.optional().describe("For a fail or a warn. The first release did not store it."),
  reason: z.string(),
  attempts: count.describe("HTTP requests to the model"),
  modelCalls: count.describe("Attempts that were served"),
  toolRuns: count,
  promptTokens: count.describe("Estimated billed tokens, over the served calls"),
  requestBytes: count.describe("Exact body bytes, over all attempts"),
  trace: tracePathSchema.nullable().describe("Null when nothing ran"),
  facts: factsSchema.default({}),
  breaches: z
    .partialRecord(contractCheckSchema, z.string())
    .optional()
    .describe("How this trial broke the fairness contract"),
  stale: z.boolean().optional().describe("Measured on other versions than its adapter now lists"),
  judgedWith: z
    .string()
    .optional()
    .describe("A digest of the judge and the rules behind the verdict"),
});

export const trialSchema = storedTrialSchema.transform(withCallStyle);

/** A fault of the harness or an adapter. It is never a finding about a framework. */
export const trialErrorSchema = trialKeySchema.extend({
  message: z.string(),
  trace: tracePathSchema.nullable(),
});

export const contractEntrySchema = z.object({
  adapter: idSchema,
  api: idSchema.default(FIRST_API),
  check: contractCheckSchema,
  status: z
    .enum(["kept", "declared", "breached", "outdated", "unchecked"])
    .describe("outdated: the manifest declares a breach that no longer happens"),
  detail: z.string().optional(),
  trial: trialKeySchema.optional().describe("A trial that shows the breach"),
});

export const arenaInfoSchema = z.object({ id: idSchema, title: z.string(), question: z.string() });

export const scenarioInfoSchema = z.object({
  arena: idSchema,
  id: idSchema,
  title: z.string(),
  situation: z.string().optional(),
  labels: z.record(z.string(), z.union([z.string(), z.number()])),
  options: z
    .record(z.string(), z.string())
    .default({})
    .describe("Only for adapters that list these"),
  needs: z.array(capabilitySchema),
  modes: z.array(modeSchema),
  modesWithoutChat: z
    .array(modeSchema)
    .optional()
    .describe("Further modes, for the adapters that lack Chat Completions and have that API first"),
  profiles: z.array(profileSchema).default(["default"]),
  hardenPassesIn: z
    .array(modeSchema)
    .optional()
    .describe("If given, other modes have a hardened trial only where the default fails or warns"),
  checksFixes: z
    .boolean()
    .optional()
    .describe("If false, that is so in every mode for an adapter that has fewHardenedPasses"),
  standsFor: z.array(idSchema).default([]).describe("The providers whose users can meet it"),
  reports: z.array(z.url({ protocol: /^https?$/ })).default([]),
  contract: z.array(contractCheckSchema),
  instructions: z.string(),
  task: z.string(),
  answer: z.json(),
  budget: z.int().nullable(),
  timeoutSeconds: z.number(),
  deadlineSeconds: z.number(),
  file: z.string().describe("Relative to the project, or to the user's own scenario folder"),
  userDefined: z.boolean(),
  source: z.string(),
});

/** All that a full run would measure, so that a reader can tell what a partial run left out. */
const catalogSchema = z.object({
  adapters: z.array(frameworkSchema.extend({ id: idSchema })),
  arenas: z.array(arenaInfoSchema),
  scenarios: z.array(scenarioInfoSchema),
  trials: count.describe("Without the hardened trials that depend on a default's verdict"),
});

export const resultsSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  measuredAt: z.string(),
  commit: z
    .object({ id: z.string().regex(/^[0-9a-f]{40,64}$/), modified: z.boolean() })
    .optional()
    .describe("The commit of Wirebench that measured, and whether its files had been changed"),
  machine: z.object({ platform: z.string(), arch: z.string(), cores: z.int() }),
  shard: z
    .object({
      index: z.int().positive(),
      count: z.int().positive().max(limits.shards),
      plan: z.string(),
    })
    .optional()
    .describe("Set by --shard. Shards of one run have the same plan."),
  catalog: catalogSchema,
  adapters: z.array(measuredAdapterSchema),
  trials: z.array(trialSchema),
  errors: z.array(trialErrorSchema),
  contract: z.array(contractEntrySchema),
});

export type Trial = z.infer<typeof trialSchema>;
export type TrialError = z.infer<typeof trialErrorSchema>;
export type ContractEntry = z.infer<typeof contractEntrySchema>;
export type ArenaInfo = z.infer<typeof arenaInfoSchema>;
export type ScenarioInfo = z.infer<typeof scenarioInfoSchema>;
export type Catalog = z.infer<typeof catalogSchema>;
export type Results = z.infer<typeof resultsSchema>;
