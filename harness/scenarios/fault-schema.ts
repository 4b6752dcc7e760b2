import { z } from "zod";

const headersSchema = z.record(
  z.string().regex(/^[\w-]+$/, "A header name has only letters, digits and -."),
  z.union([z.string().regex(/^[ -~]*$/, "A header value is one line of ASCII."), z.number()]),
);

const stopSchema = z.strictObject({
  at: z
    .union([z.literal("start"), z.number().min(0).max(1)])
    .describe("start: before the headers. A number: that share of the body."),
  then: z
    .enum(["hang", "reset", "drop", "end"])
    .describe("Keep the socket open, reset it, close it, or end the body as if it were whole"),
});

export const faultSchema = z
  .strictObject({
    step: z
      .int()
      .positive()
      .optional()
      .describe("Only attempts at this step of the script, from 1"),
    times: z.union([z.int().positive(), z.literal("always")]).default(1),
    status: z.int().min(200).max(599).optional(),
    headers: headersSchema.optional(),
    error: z
      .strictObject({
        message: z.string(),
        type: z.string(),
        param: z.string().nullable(),
        code: z.string().nullable(),
      })
      .partial()
      .optional()
      .describe("Fields of the error body. The rest are what the provider sends with the status."),
    stop: stopSchema.optional(),
  })
  .refine(
    (fault) => fault.status !== undefined || fault.stop !== undefined,
    "a fault needs a status or a stop.",
  )
  .refine(
    (fault) => fault.error === undefined || fault.status !== undefined,
    "a fault with an error needs a status.",
  );

export type Fault = z.infer<typeof faultSchema>;
export type Stop = z.infer<typeof stopSchema>;
