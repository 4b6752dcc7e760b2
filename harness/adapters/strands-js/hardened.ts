import { randomUUID } from "node:crypto";
import {
  InvokeModelStage,
  type Agent,
  type AgentConfig,
  type InvokeOptions,
  type Message,
  type ModelStreamEvent,
  type StreamOptions,
} from "@strands-agents/sdk";
import { OpenAIModel } from "@strands-agents/sdk/models/openai";
import type { Job } from "wirebench/kit";
import type { z } from "zod";

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();

// fix: close-each-call
// Use this class in place of OpenAIModel.
export class BatchingModel extends OpenAIModel {
  override async *stream(
    messages: Message[],
    options?: StreamOptions,
  ): AsyncIterable<ModelStreamEvent> {
    let open: { name: string; toolUseId: string } | undefined;
    for await (const event of super.stream(messages, options)) {
      if (event.type === "modelContentBlockStopEvent") open = undefined;
      if (event.type === "modelContentBlockStartEvent" && event.start) {
        const sameId = event.start.toolUseId === open?.toolUseId;
        // Some servers repeat the id and name in every delta, and some give all calls one id.
        if (sameId && event.start.name === open?.name) continue;
        if (open) yield { type: "modelContentBlockStopEvent" };
        open = { ...event.start };
        if (sameId) event.start.toolUseId = randomUUID();
      }
      yield event;
    }
  }
}

export function checkReplies(agent: Agent): void {
  // fix: check-replies
  agent.addMiddleware(InvokeModelStage, async function* (context, next) {
    let { result } = yield* next(context);
    if (result.stopReason === "endTurn" && result.message.content.length === 0) {
      ({ result } = yield* next(context));
    }
    const { message, stopReason } = result;
    if (stopReason !== "endTurn") return { result };
    if (message.content.length === 0) throw new Error("The reply is empty.");
    const hasCall = message.content.some(({ type }) => type === "toolUseBlock");
    return { result: { ...result, stopReason: hasCall ? "toolUse" : stopReason } };
  });
}

export function forceFirstCall(agent: Agent): void {
  // fix: release-tool-choice
  // Use this in place of tool_choice in the model's params.
  agent.addMiddleware(InvokeModelStage.Input, async (context) => {
    const afterTool = context.messages.at(-1)?.content[0]?.type === "toolResultBlock";
    return afterTool ? context : { ...context, toolChoice: { any: {} } };
  });
}

export const clientConfig = ({ settings }: Job) => ({
  // fix: one-retry-layer
  maxRetries: settings.retries ?? 4,
});

export function agentConfig({ api }: Job): AgentConfig {
  // Google's client does not retry, so there the agent is already the only layer.
  if (api === "gemini") return {};
  return {
    // fix: one-retry-layer
    retryStrategy: null,
  };
}

export function invokeOptions(turns: number | undefined): InvokeOptions {
  return {
    // fix: turn-limit
    limits: { turns: turns ?? 25 },
  };
}

// fix: run-deadline
// A cancel does not end the client's wait between attempts, so this also rejects.
export function withDeadline<T>(agent: Agent, run: Promise<T>, timeoutMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      agent.cancel();
      reject(new Error("The run timed out."));
    }, timeoutMs);
    run.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
