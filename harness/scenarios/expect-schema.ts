import { z } from "zod";
import { scalarFactsSchema } from "../schema/facts.ts";
import { harmSchema, runOutcomeSchema, verdictSchema } from "../schema/vocabulary.ts";
import { conditionSchema } from "./condition.ts";

const subjectSchema = z.enum([
  "outcome",
  "stream",
  "attempts",
  "modelCalls",
  "toolRuns",
  "callerText",
  "modelText",
  ...scalarFactsSchema.keyof().options,
]);

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}
export const patternSchema = z
  .string()
  .refine(isPattern, "this is not a regular expression. Check its brackets.");

const testSchema = z.union([
  z.boolean(),
  z.number(),
  z.string(),
  z
    .strictObject({
      above: z.number(),
      below: z.number(),
      matches: patternSchema,
      lacks: patternSchema,
    })
    .partial(),
]);

const ruleSchema = z.strictObject({
  when: z.partialRecord(subjectSchema, testSchema).default({}).describe("All of these must hold"),
  request: conditionSchema.optional().describe("Some request must meet this too"),
  verdict: verdictSchema,
  harm: harmSchema.optional().describe("Left out, it follows from the facts that the rule tests"),
  reason: z.string().min(1).describe("One sentence. {name} stands for that fact."),
});

export const expectSchema = z.strictObject({
  outcomes: z
    .partialRecord(runOutcomeSchema, z.enum([...verdictSchema.options, "by-sign"]))
    .default({ answered: "pass" })
    .describe(
      "The verdict for each outcome. One that is left out fails. by-sign warns if the result shows why the run ended, and otherwise fails.",
    ),
  toolsRefused: patternSchema
    .optional()
    .describe("An error before any request that matches this is the framework's, and is judged"),
  rules: z
    .array(ruleSchema)
    .default([])
    .describe("The worst verdict that applies is given. Patterns ignore case."),
});

export type Rule = z.infer<typeof ruleSchema>;
export type RuleSubject = z.infer<typeof subjectSchema>;
