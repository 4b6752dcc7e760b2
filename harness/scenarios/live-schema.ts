import { z } from "zod";
import { patternSchema } from "./expect-schema.ts";

/** A real model words its answer freely, so a task says what the answer must hold. */
export const liveCheckSchema = z
  .strictObject({
    states: z
      .array(z.union([z.number(), patternSchema]))
      .min(1)
      .optional()
      .describe("Numbers and patterns that must all be in the answer"),
    declines: z.literal(true).optional().describe("The answer must say that it is not known"),
    fields: z
      .record(z.string(), patternSchema)
      .optional()
      .describe("Patterns for the output's free fields. The others must be as in the script."),
  })
  .refine((check) => Object.keys(check).length > 0, "give states, declines or fields.");

export type LiveCheck = z.infer<typeof liveCheckSchema>;
