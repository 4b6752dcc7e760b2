import type { z } from "zod";
import { InputError } from "../base/errors.ts";
import { explainFailure } from "../input/explain-issue.ts";

/** A caller's argument as the schema reads it, or an error that names the call and the cure. */
export function readInput<T>(call: string, schema: z.ZodType<T>, given: unknown): T {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  throw new InputError(`${call}: ${explainFailure(schema, given, result.error).message}`);
}
