import { z } from "zod";
import { FIRST_API } from "./mode.ts";
import { contractCheckSchema, idSchema } from "./vocabulary.ts";

const text = z.string().min(1);

export const supportSchema = z.union([
  z.strictObject({ via: text.describe("The framework's feature that the adapter uses") }),
  z.strictObject({ unsupported: text.describe("Why the framework cannot do it") }),
]);

const contactSchema = z.strictObject({
  what: text.describe("What it contacts by default, and when"),
  switch: text.describe("The setting that stops it"),
  source: text.describe("The file of the package in which this was read"),
});

const declaredBreachSchema = z.strictObject({
  check: contractCheckSchema,
  apis: z.array(idSchema).min(1).default([FIRST_API]).describe("The APIs on which it happens"),
  summary: text.describe("One sentence, shown as a note beside each affected figure"),
  evidence: text.describe("Where the framework's source shows that this is its own behaviour"),
});

const fixSchema = z.strictObject({
  name: idSchema.describe('Its lines follow the comment "fix: NAME" in the hardened source file'),
  summary: text,
  workaround: z
    .boolean()
    .default(false)
    .describe("A few lines of your own on a documented hook, not a setting"),
  cost: text.optional().describe("What you give up or risk by using it"),
  mends: z
    .array(text)
    .min(1)
    .describe("The scenarios that it is for, as ARENA/ID with * for any text"),
});

/** What a manifest says of its framework. Results carry it unchanged. */
export const frameworkSchema = z.object({
  name: text,
  language: text.describe(
    "typescript, python, go, java, or any other if the manifest has a command",
  ),
  homepage: z.url({ protocol: /^https?$/ }).optional(),
  summary: text.optional(),
  control: z.boolean().default(false).describe("The baseline that others are compared with"),
  addOnTo: idSchema.optional().describe("The adapter whose framework this one extends"),
  arenas: z.array(idSchema).optional().describe("The only arenas that it runs"),
  options: z.array(text).default([]).describe("The scenario options that it understands"),
  controlTools: z.array(text).default([]).describe("Tools that the framework adds by itself"),
  capabilities: z.record(z.string(), supportSchema).default({}),
  defaultApi: idSchema.default(FIRST_API).describe("The API that its quickstart uses"),
  hardened: z.array(fixSchema).default([]).describe("The settings of the hardened profile"),
  fewHardenedPasses: z
    .boolean()
    .optional()
    .describe("Where its default passes, it is hardened only in scenarios that have checksFixes"),
  contacts: z.array(contactSchema).default([]),
  randomTextIn: z
    .array(text)
    .default([])
    .describe(
      "Scenarios in which it puts random text in the prompt, as ARENA/ID or API:ARENA/ID, with * for any text",
    ),
  racesIn: z
    .array(text)
    .optional()
    .describe("Scenarios whose verdict a race between its threads decides, as ARENA/ID"),
  breaches: z.array(declaredBreachSchema).default([]),
});

/** An adapter as it was installed and run. */
export const measuredAdapterSchema = frameworkSchema.extend({
  id: idSchema,
  runtime: z.string(),
  packages: z.record(z.string(), z.string()).describe("As installed; the framework comes first"),
  runtimeWanted: z.string().optional().describe("The declared range, if the runtime is outside it"),
  unavailable: z.string().optional().describe("Why it could not be installed, and the cure"),
  footprint: z
    .object({ importCpuMs: z.number(), memoryBytes: z.number(), installBytes: z.number() })
    .optional()
    .describe("Depends on the machine"),
  blockedOnImport: z.array(z.string()).default([]),
  source: z.record(z.string(), z.string()).describe("The adapter's files as they were run"),
});

export type MeasuredAdapter = z.infer<typeof measuredAdapterSchema>;
