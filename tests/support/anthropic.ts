import Anthropic from "@anthropic-ai/sdk";
import type { Scenario } from "../../harness/scenarios/scenario.ts";
import { trialOn } from "./gateway.ts";

export const MESSAGES = "/v1/messages";

export const greeting = {
  model: "claude-haiku-4-5",
  max_tokens: 2000,
  messages: [{ role: "user" as const, content: "Hi" }],
};

/** A trial with Anthropic's own client, and the request that opens it. */
export function claudeTrialOn(which: Scenario | string) {
  const trial = trialOn(which);
  const tools = trial.tools.map(({ function: { name, description, parameters } }) => {
    return { name, description, input_schema: parameters as Anthropic.Tool.InputSchema };
  });
  return {
    ...trial,
    client: new Anthropic({ baseURL: trial.url, apiKey: "sk-marker-key", maxRetries: 0 }),
    opening: { ...greeting, tools, messages: [trial.task] as Anthropic.MessageParam[] },
  };
}
