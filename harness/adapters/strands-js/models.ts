import type { Agent, Model } from "@strands-agents/sdk";
import type { AnthropicModelOptions } from "@strands-agents/sdk/models/anthropic";
import type { GoogleModelOptions } from "@strands-agents/sdk/models/google";
import { OpenAIModel, type OpenAIModelOptions } from "@strands-agents/sdk/models/openai";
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
  const { retries, thinkingBudget, promptCaching, webSearch } = job.settings;
  const forceTool = job.forceTool && !fixes;
  switch (job.api) {
    case "anthropic": {
      const options: AnthropicModelOptions = {
        modelId,
        apiKey,
        ...(!thinkingBudget && { temperature }),
        params: {
          ...(thinkingBudget && { thinking: { type: "enabled", budget_tokens: thinkingBudget } }),
          ...(forceTool && { tool_choice: { type: "any" } }),
        },
        ...(promptCaching && { cacheConfig: { strategy: "auto" } }),
        ...(webSearch && { anthropicTools: [{ type: "web_search_20250305", name: "web_search" }] }),
        clientConfig: { baseURL: job.rootUrl, timeout },
      };
      return (
        fixes?.anthropicModel(options, agent, retries) ?? new (anthropic().AnthropicModel)(options)
      );
    }
    case "gemini": {
      const options: GoogleModelOptions = {
        modelId,
        apiKey,
        params: {
          temperature,
          ...(forceTool && { toolConfig: { functionCallingConfig: { mode: "ANY" } } }),
        },
        clientConfig: { httpOptions: { baseUrl: job.rootUrl, timeout } },
      };
      return fixes?.googleModel(options, agent, retries) ?? new (google().GoogleModel)(options);
    }
    default: {
      const options: OpenAIModelOptions = {
        api: job.api === "responses" ? "responses" : "chat",
        modelId,
        temperature,
        apiKey,
        ...(forceTool && { params: { tool_choice: "required" } }),
        clientConfig: { baseURL: job.baseUrl, timeout },
      };
      return fixes?.openAIModel(options, retries) ?? new OpenAIModel(options);
    }
  }
}
