import * as agents from "@openai/agents";
import { ImageResult, type Settings } from "wirebench/kit";

/** The model settings that a scenario asks for. Most scenarios ask for none. */
export function optionsFor({ retries, thinkingBudget, promptCaching }: Settings) {
  const settings: agents.ModelSettings = {};
  if (retries !== undefined) {
    // Read from the namespace, so that this file loads on a release without retry policies.
    const { any, providerSuggested, networkError } = agents.retryPolicies;
    // Without a policy, maxRetries does nothing.
    settings.retry = { maxRetries: retries, policy: any(providerSuggested(), networkError()) };
  }
  if (thinkingBudget) settings.temperature = undefined;
  if (thinkingBudget || promptCaching) {
    const anthropic = {
      ...(thinkingBudget && { thinking: { type: "enabled", budgetTokens: thinkingBudget } }),
      ...(promptCaching && { cacheControl: { type: "ephemeral" } }),
    };
    settings.providerData = { providerOptions: { anthropic } };
  }
  return settings;
}

export function asImage(result: unknown) {
  if (!(result instanceof ImageResult)) return undefined;
  const image = { data: result.base64, mediaType: result.mediaType };
  return { type: "image", image } satisfies agents.ToolOutputImage;
}
