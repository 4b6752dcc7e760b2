import { z } from "zod";
import { nameSchema } from "../tools/definition.ts";
import { interruptSchema } from "./fault-schema.ts";

const text = z.string().min(1);

const callSchema = z
  .strictObject({
    tool: z.string(),
    args: z.record(z.string(), z.json()).optional(),
    raw: z.string().optional().describe("The arguments as exact text, which need not be JSON"),
    code: text.optional().describe("The same call as Python, for a code agent"),
    until: z
      .enum(["result", "feedback", "reply"])
      .default("result")
      .describe("What the model must read before it moves on"),
    external: z
      .boolean()
      .optional()
      .describe("The tool is the client's own, so any reply to the call counts"),
    throws: text.optional().describe("Makes the tool raise an error with this message"),
    cause: text.optional().describe("The message of that error's cause"),
    sleep: z.number().positive().max(3600).optional().describe("Seconds that the tool takes"),
    interrupt: interruptSchema.optional(),
    decision: z.enum(["approve", "deny"]).optional().describe("Gates the tool behind a person"),
  })
  .refine(
    (call) => call.args === undefined || call.raw === undefined,
    "give args or raw, not both.",
  );

const taskSchema = z.strictObject({
  to: nameSchema,
  message: text,
  answer: text.describe("What the role answers when it is given this message"),
});

const ACTIONS = ["calls", "answer", "badAnswer", "delegate", "tasks"] as const;

const stepSchema = z
  .strictObject({
    calls: z.array(callSchema).min(1).optional(),
    answer: z.union([text, z.record(z.string(), z.json())]).optional(),
    badAnswer: z.string().optional().describe("Exact text, given until the model is asked again"),
    delegate: z
      .strictObject({
        to: nameSchema,
        message: text,
        also: nameSchema.optional().describe("A second role, in the same reply"),
      })
      .optional(),
    tasks: z.array(taskSchema).min(1).optional().describe("Given to sub-agents, in one reply"),
    say: text
      .optional()
      .describe("Text that goes with the calls, or that may come before the answer"),
    needs: z
      .array(text)
      .optional()
      .describe("Texts that must be in the request. Unless given, an answer needs every result."),
    withNext: z
      .enum(["before", "after"])
      .optional()
      .describe("The first time, these calls share a reply with the next step's call"),
    forever: z.boolean().default(false).describe("The model never gets past this step"),
  })
  .refine(
    (step) => ACTIONS.filter((action) => step[action] !== undefined).length === 1,
    `a step has exactly one of ${ACTIONS.join(", ")}.`,
  );

export const scriptSchema = z
  .array(stepSchema)
  .min(1)
  .refine((steps) => {
    const ends = steps.map((step) => Boolean(step.answer ?? step.delegate ?? step.forever));
    return ends.indexOf(true) === steps.length - 1;
  }, "the last step, and only the last, must be an answer, a delegate or marked forever.");

export type Call = z.infer<typeof callSchema>;
export type Task = z.infer<typeof taskSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Script = z.infer<typeof scriptSchema>;
