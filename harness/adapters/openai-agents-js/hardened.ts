import { randomUUID } from "node:crypto";
import {
  OpenAIChatCompletionsModel,
  retryPolicies,
  type AgentOutputItem,
  type ModelRequest,
  type ModelSettings,
} from "@openai/agents";
import type { createAnthropic } from "@ai-sdk/anthropic";
import type { z } from "zod";

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();

// fix: unknown-tools
// Add this to the options of run().
export const runOptions = { toolNotFoundBehavior: "return_error_to_model" } as const;

// fix: network-retries
// Add this to the agent's modelSettings.
export const modelSettings: ModelSettings = {
  retry: { maxRetries: 2, policy: retryPolicies.networkError() },
};

// fix: bridge-retries
// Add this to the modelSettings of an agent whose model comes from aisdk().
const { any, networkError, providerSuggested } = retryPolicies;
export const bridgeSettings: ModelSettings = {
  retry: { maxRetries: 2, policy: any(providerSuggested(), networkError()) },
};

// fix: one-retry-layer
// Add this to the options of the OpenAI client, where modelSettings.retry does the retrying.
export const clientOptions = { maxRetries: 0 };

// fix: omit-reasoning-ids
// Add this to the options of run(), for Claude.
export const claudeOptions = { reasoningItemIdPolicy: "omit" } as const;

// fix: big-integers
// Return this from the tool's execute.
export function resultText(result: unknown) {
  if (typeof result === "string") return result;
  return JSON.stringify(result, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

// fix: checked-bridge
type Model = ReturnType<ReturnType<typeof createAnthropic>>;
type Call = Parameters<Model["doGenerate"]>[0];
function joinResults(call: Call): Call {
  const prompt: Call["prompt"] = [];
  for (const message of call.prompt) {
    const last = prompt.at(-1);
    if (message.role === "tool" && last?.role === "tool") last.content.push(...message.content);
    else prompt.push(message);
  }
  return { ...call, prompt };
}
function checkFinish({ unified, raw }: { unified: string; raw?: string }): void {
  if (unified === "stop" || unified === "tool-calls") return;
  throw new Error(`The reply is incomplete. Its finish reason is ${unified} (${raw ?? "none"}).`);
}
// Pass checkedModel(model) to aisdk().
export const checkedModel = (model: Model) => ({
  specificationVersion: model.specificationVersion,
  provider: model.provider,
  modelId: model.modelId,
  supportedUrls: model.supportedUrls,
  async doGenerate(call: Call) {
    const result = await model.doGenerate(joinResults(call));
    checkFinish(result.finishReason);
    return result;
  },
  async doStream(call: Call) {
    const { stream } = await model.doStream(joinResults(call));
    async function* checked() {
      for await (const part of stream) {
        if (part.type === "finish") checkFinish(part.finishReason);
        yield part;
      }
    }
    return { stream: checked() };
  },
});

// fix: checked-model
function checkText(content: unknown): void {
  if (Array.isArray(content)) throw new Error("The reply's content is a list, and not a string.");
}
function check(output: AgentOutputItem[], reason: unknown, reasoning_content?: string): void {
  if (!reason || ["length", "content_filter", "error"].includes(String(reason))) {
    throw new Error(`The reply is incomplete. Its finish reason is ${String(reason)}.`);
  }
  for (const call of output.filter((item) => item.type === "function_call")) {
    const args: unknown = call.arguments || "{}";
    call.arguments = typeof args === "string" ? args : JSON.stringify(args);
    // Some servers give no id, and some give the same one again.
    call.callId = randomUUID();
    if (reasoning_content) call.providerData = { ...call.providerData, reasoning_content };
  }
}
// Use this class in place of OpenAIChatCompletionsModel.
export class CheckedChatModel extends OpenAIChatCompletionsModel {
  override async getResponse(request: ModelRequest) {
    const response = await super.getResponse(request);
    const choice = response.providerData?.choices?.[0];
    checkText(choice?.message?.content);
    if (choice)
      check(response.output, choice.finish_reason ?? "stop", choice.message?.reasoning_content);
    return response;
  }
  override async *getStreamedResponse(request: ModelRequest) {
    let reason: unknown;
    let reasoning = "";
    const signatures = new Map<number, unknown>();
    for await (const event of super.getStreamedResponse(request)) {
      const chunk = event.type === "model" ? event.event : undefined;
      // Some servers send no finish reason. Usage comes last, so it also shows a whole reply.
      reason = chunk?.choices?.[0]?.finish_reason ?? reason ?? (chunk?.usage && "stop");
      const delta = chunk?.choices?.[0]?.delta;
      checkText(delta?.content);
      reasoning += delta?.reasoning_content ?? "";
      for (const { index, extra_content } of delta?.tool_calls ?? []) {
        if (extra_content) signatures.set(index, extra_content);
      }
      if (event.type === "response_done") {
        check(event.response.output, reason, reasoning);
        const calls = event.response.output.filter((item) => item.type === "function_call");
        for (const [index, extra_content] of signatures) {
          const call = calls[index];
          if (call) call.providerData = { ...call.providerData, extra_content };
        }
      }
      yield event;
    }
  }
}
