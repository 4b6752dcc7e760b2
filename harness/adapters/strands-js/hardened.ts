import { randomUUID } from "node:crypto";
import {
  AfterToolCallEvent,
  InvokeModelStage,
  TextBlock,
  ToolResultBlock,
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
class BatchingModel extends OpenAIModel {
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

// fix: repair-stream
// Use this class in place of OpenAIModel. It can also extend OpenAIModel itself.
export class RepairingModel extends BatchingModel {
  override async *stream(
    messages: Message[],
    options?: StreamOptions,
  ): AsyncIterable<ModelStreamEvent> {
    const seen = new Set<ModelStreamEvent["type"]>();
    for await (const event of super.stream(messages, options)) {
      if (seen.size === 0 && event.type !== "modelMessageStartEvent") {
        yield { type: "modelMessageStartEvent", role: "assistant" };
      }
      if (event.type === "modelContentBlockDeltaEvent" && event.delta.type === "textDelta") {
        const parts = event.delta.text as string | { text?: string }[];
        if (Array.isArray(parts)) event.delta.text = parts.map(({ text }) => text).join("");
      }
      seen.add(event.type);
      yield event;
    }
    // Usage comes last, so it tells a whole reply from one that was cut off.
    const whole = seen.has("modelMetadataEvent");
    if (this.api === "responses" && !whole) throw new Error("The reply was cut off.");
    if (whole && !seen.has("modelMessageStopEvent")) {
      yield { type: "modelContentBlockStopEvent" };
      yield { type: "modelMessageStopEvent", stopReason: "endTurn" };
    }
  }
}

// fix: abort-requests
// Pass this as the fetch of Anthropic's clientConfig, or of Google's httpOptions.
export function abortingFetch(agent: () => Agent): typeof fetch {
  return async (url, init) => {
    const { cancelSignal } = agent();
    const signal = init?.signal ? AbortSignal.any([init.signal, cancelSignal]) : cancelSignal;
    try {
      return await fetch(url, { ...init, signal });
    } catch (error) {
      // The client would retry an error, but it does not retry this status.
      if (cancelSignal.aborted) return new Response("The run was cancelled.", { status: 499 });
      throw error;
    }
  };
}

export function repairHistory(agent: Agent, { api }: Job): void {
  if (api === "anthropic") restoreRedactedThinking(agent);
  if (api === "chat") fillEmptyResults(agent);
}

function restoreRedactedThinking(agent: Agent): void {
  // fix: restore-redacted-thinking
  agent.addMiddleware(InvokeModelStage.Input, async (context) => {
    // These messages are copies, made for this request.
    for (const block of context.messages.flatMap(({ content }) => content)) {
      if (block.type === "reasoningBlock" && block.redactedContent) {
        Object.assign(block, { redactedContent: Buffer.from(block.redactedContent).toString() });
      }
    }
    return context;
  });
}

function fillEmptyResults(agent: Agent): void {
  // fix: fill-empty-results
  agent.addHook(AfterToolCallEvent, (event) => {
    const { toolUseId, status, content } = event.result;
    if (content.every((block) => block.type === "textBlock" && !block.text.trim())) {
      event.result = new ToolResultBlock({ toolUseId, status, content: [new TextBlock('""')] });
    }
  });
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

export const googleHttpOptions = ({ settings }: Job) => ({
  // fix: google-retries
  retryOptions: { attempts: (settings.retries ?? 4) + 1 },
});

export function agentConfig(): AgentConfig {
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
