import type { ProcessInputStepArgs } from "@mastra/core/processors";
import type { z } from "zod";

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();

// fix: release-tool-choice
export const prepareStep = ({ stepNumber }: ProcessInputStepArgs) =>
  stepNumber > 0 ? { toolChoice: "auto" as const } : undefined;
