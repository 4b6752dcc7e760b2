import type { Agent, Model } from "@strands-agents/sdk";
import { OpenAIModel } from "@strands-agents/sdk/models/openai";
import { whenApi, type Job } from "wirebench/kit";

const anthropic = whenApi("anthropic", () => import("@strands-agents/sdk/models/anthropic"));
const google = whenApi("gemini", () => import("@strands-agents/sdk/models/google"));

type Fixes = typeof import("./hardened.ts");

export function createModel(
  job: Job,
  modelId: string,
  fixes: Fixes | undefined,
  agent: () => Agent,
): Model {
  const { apiKey, temperature, timeoutMs: timeout } = job;
  const { thinkingBudget, promptCaching, webSearch } = job.settings;
  const forceTool = job.forceTool && !fixes;
  const clientConfig = { timeout, ...fixes?.clientConfig(job) };
  const aborting = fixes && { fetch: fixes.abortingFetch(agent) };
  switch (job.api) {
    case "anthropic":
      return new (anthropic().AnthropicModel)({
        modelId,
        apiKey,
        ...(!thinkingBudget && { temperature }),
        params: {
          ...(thinkingBudget && { thinking: { type: "enabled", budget_tokens: thinkingBudget } }),
          ...(forceTool && { tool_choice: { type: "any" } }),
        },
        ...(promptCaching && { cacheConfig: { strategy: "auto" } }),
        ...(webSearch && { anthropicTools: [{ type: "web_search_20250305", name: "web_search" }] }),
        clientConfig: { baseURL: job.rootUrl, ...clientConfig, ...aborting },
      });
    case "gemini":
      return new (google().GoogleModel)({
        modelId,
        apiKey,
        params: {
          temperature,
          ...(forceTool && { toolConfig: { functionCallingConfig: { mode: "ANY" } } }),
        },
        clientConfig: {
          httpOptions: {
            baseUrl: job.rootUrl,
            timeout,
            ...fixes?.googleHttpOptions(job),
            ...aborting,
          },
        },
      });
    default:
      return new (fixes?.RepairingModel ?? OpenAIModel)({
        api: job.api === "responses" ? "responses" : "chat",
        modelId,
        temperature,
        apiKey,
        ...(forceTool && { params: { tool_choice: "required" } }),
        clientConfig: { baseURL: job.baseUrl, ...clientConfig },
      });
  }
}
