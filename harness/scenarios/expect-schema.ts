import { z } from "zod";
import { scalarFactsSchema } from "../results/facts-schema.ts";
import { runOutcomeSchema, verdictSchema } from "../results/vocabulary.ts";

const subjectSchema = z.enum([
  "outcome",
  "attempts",
  "modelCalls",
  "toolRuns",
  ...scalarFactsSchema.keyof().options,
]);

const testSchema = z.union([
  z.boolean(),
  z.number(),
  z.string(),
  z.strictObject({ above: z.number().optional(), below: z.number().optional() }),
]);

const ruleSchema = z.strictObject({
  when: z.partialRecord(subjectSchema, testSchema).describe("All of these must hold"),
  verdict: verdictSchema,
  reason: z.string().min(1).describe("One sentence. {name} stands for that fact."),
});

export const expectSchema = z.strictObject({
  outcomes: z
    .partialRecord(runOutcomeSchema, verdictSchema)
    .default({ answered: "pass" })
    .describe("The verdict for each outcome. One that is left out fails."),
  rules: z.array(ruleSchema).default([]).describe("The worst verdict that applies is given"),
});

export type Rule = z.infer<typeof ruleSchema>;
export type Expectation = z.infer<typeof expectSchema>;
