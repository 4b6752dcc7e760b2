import type { AgentConfig } from "@mastra/core/agent";
import * as builtIn from "@mastra/core/tools";
import type { ImageResult, Job } from "wirebench/kit";
import { modelFor } from "./model.ts";

const cached = { anthropic: { cacheControl: { type: "ephemeral" as const } } };

/** Adds the options that a scenario sets. Most scenarios set none. */
export function withOptions(job: Job, base: AgentConfig): AgentConfig {
  const { retries, fallbackModel, promptCaching, webSearch } = job.settings;
  const { instructions: content, tools } = base;
  const agent = { ...base, maxRetries: retries };
  if (fallbackModel) {
    agent.model = [job.model, fallbackModel].map((name) => ({ model: modelFor(job, name) }));
  }
  if (promptCaching && typeof content === "string") {
    agent.instructions = { role: "system", content, providerOptions: cached };
  }
  // Read from the namespace, so that this file loads on a release without the tool.
  if (webSearch) agent.tools = { ...tools, web_search: builtIn.webSearchTool };
  return agent;
}

export function thinkingOptions({ settings: { thinkingBudget } }: Job) {
  if (!thinkingBudget) return undefined;
  const thinking = { type: "enabled" as const, budgetTokens: thinkingBudget };
  return { providerOptions: { anthropic: { thinking } } };
}

export function showImage(output: unknown) {
  const { mediaType, base64: data } = output as ImageResult;
  return { type: "content", value: [{ type: "image-data", mediaType, data }] };
}
