import { retryPolicies, type ModelSettings } from "@openai/agents";

// fix: unknown-tools
// Add this to the options of run().
export const runOptions = { toolNotFoundBehavior: "return_error_to_model" } as const;

// fix: network-retries
// Add this to the agent's modelSettings.
export const modelSettings: ModelSettings = {
  retry: { maxRetries: 2, policy: retryPolicies.networkError() },
};
