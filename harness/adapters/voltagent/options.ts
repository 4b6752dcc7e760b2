import type { AgentOptions } from "@voltagent/core";
import type { ImageResult, Settings } from "wirebench/kit";
import { anthropic } from "./providers.ts";

const cached = { anthropic: { cacheControl: { type: "ephemeral" } } };

/** Adds the options that a scenario sets. Most scenarios set none. */
export function withOptions(
  { retries, thinkingBudget, promptCaching, webSearch }: Settings,
  base: AgentOptions,
): AgentOptions {
  const { instructions: content, tools } = base;
  const agent = { maxRetries: retries, ...base };
  if (thinkingBudget) agent.temperature = undefined;
  if (promptCaching && typeof content === "string") {
    agent.instructions = async () => ({
      type: "chat",
      messages: [{ role: "system", content, providerOptions: cached }],
    });
  }
  if (webSearch && Array.isArray(tools)) {
    // VoltAgent skips a provider's tool that has no name, and the AI SDK gives it none.
    const search = { ...anthropic().anthropic.tools.webSearch_20250305(), name: "web_search" };
    agent.tools = [...tools, search];
  }
  return agent;
}

/** Thinking is an option of each call, not of the agent. */
export function thinkingOptions({ thinkingBudget }: Settings) {
  if (!thinkingBudget) return undefined;
  const thinking = { type: "enabled" as const, budgetTokens: thinkingBudget };
  return { providerOptions: { anthropic: { thinking } } };
}

export function showImage({ output }: { output: unknown }) {
  const { mediaType, base64: data } = output as ImageResult;
  return { type: "content" as const, value: [{ type: "media" as const, mediaType, data }] };
}
