import {
  pruneMessages,
  type PrepareStepFunction,
  type ToolLoopAgentSettings,
  type ToolSet,
} from "ai";
import type { ImageResult, Settings } from "wirebench/kit";
import { anthropic } from "./providers.ts";

type AgentSettings = Pick<
  ToolLoopAgentSettings<never, ToolSet>,
  | "model"
  | "temperature"
  | "instructions"
  | "tools"
  | "toolChoice"
  | "prepareStep"
  | "stopWhen"
  | "timeout"
  | "maxRetries"
  | "providerOptions"
>;

const cached = { anthropic: { cacheControl: { type: "ephemeral" } } };

const pruning =
  (window: number, other?: PrepareStepFunction<ToolSet>): PrepareStepFunction<ToolSet> =>
  async (step) => ({
    ...(await other?.(step)),
    messages: pruneMessages({
      messages: step.messages,
      toolCalls: `before-last-${window}-messages`,
    }),
  });

/** Adds the options that a scenario sets. Most scenarios set none. */
export function withOptions(
  { retries, historyWindow, thinkingBudget, promptCaching, webSearch }: Settings,
  base: AgentSettings & { instructions: string },
): AgentSettings {
  const agent: AgentSettings = { ...base, maxRetries: retries };
  if (historyWindow) agent.prepareStep = pruning(historyWindow, base.prepareStep);
  if (thinkingBudget) {
    const thinking = { type: "enabled", budgetTokens: thinkingBudget };
    agent.providerOptions = { anthropic: { thinking } };
    agent.temperature = undefined;
  }
  if (promptCaching) {
    agent.instructions = { role: "system", content: base.instructions, providerOptions: cached };
  }
  if (webSearch) {
    // The provider and ai install different releases of provider-utils, whose schema types differ.
    const search = anthropic().anthropic.tools.webSearch_20250305() as unknown as ToolSet[string];
    agent.tools = { ...base.tools, web_search: search };
  }
  return agent;
}

export function showImage({ output }: { output: unknown }) {
  const { mediaType, base64: data } = output as ImageResult;
  const file = { type: "file", mediaType, data: { type: "data", data } } as const;
  return { type: "content" as const, value: [file] };
}
