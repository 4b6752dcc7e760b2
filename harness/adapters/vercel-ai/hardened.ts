import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel, PrepareStepFunction, ToolSet } from "ai";
import type { z } from "zod";

// fix: compatible-provider
export function compatibleModel(baseURL: string, apiKey: string, id: string): LanguageModel {
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  return createOpenAICompatible({ name: "provider", baseURL, apiKey, ...features })(id);
}

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();

// fix: release-tool-choice
export const prepareStep: PrepareStepFunction<ToolSet> = ({ stepNumber }) =>
  stepNumber > 0 ? { toolChoice: "auto" } : undefined;
