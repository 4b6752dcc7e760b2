import { ModelRouterLanguageModel, ModelsDevGateway } from "@mastra/core/llm";
import type { Job } from "wirebench/kit";

/**
 * The model that the string "PROVIDER/MODEL" gives, at another address. The url option would switch
 * to an OpenAI client, and PROVIDER_BASE_URL would be shared by every trial in the process.
 */
function routed(providerId: string, modelId: string, url: string, apiKey: string) {
  const provider = { url, name: providerId, models: [], apiKeyEnvVar: [], gateway: "models.dev" };
  const registry = new ModelsDevGateway({ [providerId]: provider });
  return new ModelRouterLanguageModel({ providerId, modelId, apiKey }, [registry]);
}

function onOpenAI(url: string, modelId: string, apiKey: string) {
  return { providerId: "openai", modelId, url, apiKey };
}

export function modelFor(
  { api, rootUrl, baseUrl, apiKey }: Job,
  modelId: string,
  modelAt = onOpenAI,
) {
  if (api === "anthropic") return routed("anthropic", modelId, baseUrl, apiKey);
  if (api === "gemini") return routed("google", modelId, `${rootUrl}/v1beta`, apiKey);
  const openai = modelAt(baseUrl, modelId, apiKey);
  return { ...openai, api: api === "responses" ? "responses" : "chat" } as const;
}
