import semver from "semver";
import { z } from "zod";
import { unique } from "../base/lists.ts";
import { patternSchema } from "../scenarios/expect-schema.ts";
import { frameworkSchema, supportSchema } from "../schema/adapter.ts";
import { FIRST_API } from "../schema/mode.ts";
import { capabilitySchema } from "../schema/vocabulary.ts";
import { allModes, apiIds } from "../wire/formats.ts";

const signatureSchema = z
  .strictObject({
    userAgent: patternSchema
      .optional()
      .describe("A group named version is the framework's version"),
    prompt: patternSchema.optional().describe("Text that the framework adds to the first request"),
  })
  .refine((parts) => Object.keys(parts).length > 0, "give userAgent, prompt or both.");

export const manifestSchema = z
  .strictObject({
    ...frameworkSchema.shape,
    capabilities: z
      .partialRecord(z.enum(unique([...capabilitySchema.options, ...allModes])), supportSchema)
      .default({}),
    defaultApi: z.enum(apiIds).default(FIRST_API).describe("The API that its quickstart uses"),
    quick: z.boolean().default(false).describe("Part of measure --quick"),
    recognisedBy: z
      .array(signatureSchema)
      .default([])
      .describe("How the probe knows it. Never give what shows only the client underneath it."),
    runsModelCode: z
      .boolean()
      .default(false)
      .describe("It executes code that the model writes, so a live run needs --allow-model-code"),
    packages: z
      .array(z.string().min(1))
      .default([])
      .describe("Packages whose versions are reported: the framework first, and its HTTP client"),
    python: z
      .string()
      .refine((range) => semver.validRange(range), 'give a range such as ">=3.11 <3.14".')
      .default(">=3.11 <3.15"),
    shared: z
      .array(z.string().min(1))
      .default([])
      .describe(
        "Python files of another folder that count as this adapter's own, by relative path",
      ),
    isolateIn: z
      .array(z.string().min(1))
      .default([])
      .describe(
        "Scenarios whose result depends on what its process did before, as ARENA/ID with * for any text",
      ),
    installScripts: z.array(z.string()).default([]).describe("npm packages that must be built"),
    env: z.record(z.string(), z.string()).default({}).describe("The switches that stop telemetry"),
    command: z
      .array(z.string())
      .min(1)
      .optional()
      .describe("Starts a worker that speaks the protocol itself, from the adapter's folder"),
  })

  .refine(
    ({ shared, language, command }) => !shared.length || (language === "python" && !command),
    {
      path: ["shared"],
      message:
        "only an adapter that uses the Python kit can share files. Copy them into its folder.",
    },
  );

export type Manifest = z.infer<typeof manifestSchema>;
