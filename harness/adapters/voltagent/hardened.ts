import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { AgentOptions } from "@voltagent/core";

export function model(baseURL: string, apiKey: string, id: string) {
  // fix: compatible-provider
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  return createOpenAICompatible({ name: "provider", baseURL, apiKey, ...features })(id);
}

export const agentOptions: Partial<AgentOptions> = {
  // fix: release-tool-choice
  prepareStep: ({ steps }) => (steps.length > 0 ? { toolChoice: "auto" } : {}),
};
