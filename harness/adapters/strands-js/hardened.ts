import { randomUUID } from "node:crypto";
import {
  AfterToolCallEvent,
  Agent,
  InvokeModelStage,
  McpClient,
  TextBlock,
  tool,
  ToolResultBlock,
  type AgentConfig,
  type InvokeArgs,
  type InvokeOptions,
  type JSONValue,
  type McpClientConfig,
  type Message,
  type ModelStreamEvent,
  type StreamOptions,
} from "@strands-agents/sdk";
import { AnthropicModel, type AnthropicModelOptions } from "@strands-agents/sdk/models/anthropic";
import { GoogleModel, type GoogleModelOptions } from "@strands-agents/sdk/models/google";
import { OpenAIModel, type OpenAIModelOptions } from "@strands-agents/sdk/models/openai";
import type { z } from "zod";

/** "chat" (Chat Completions), "responses", "anthropic" or "gemini". */
type Api = string;

// fix: close-each-call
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
class RepairingModel extends BatchingModel {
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
// The model is made before its agent, so pass the agent as () => agent.
function abortingFetch(agent: () => Agent): typeof fetch {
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

/** Use in place of new OpenAIModel, as the agent's model. */
export function openAIModel(options: OpenAIModelOptions, maxRetries = 4) {
  return new RepairingModel({
    ...options,
    // fix: one-retry-layer
    clientConfig: { ...options.clientConfig, maxRetries },
  });
}

/** Use in place of new AnthropicModel, as the agent's model. */
export function anthropicModel(options: AnthropicModelOptions, agent: () => Agent, maxRetries = 4) {
  return new AnthropicModel({
    ...options,
    clientConfig: {
      ...options.clientConfig,
      // fix: one-retry-layer
      maxRetries,
      // fix: abort-requests
      fetch: abortingFetch(agent),
    },
  });
}

/** Use in place of new GoogleModel, as the agent's model. */
export function googleModel(options: GoogleModelOptions, agent: () => Agent, maxRetries = 4) {
  const httpOptions = {
    ...options.clientConfig?.httpOptions,
    // fix: google-retries
    retryOptions: { attempts: maxRetries + 1 },
    // fix: abort-requests
    fetch: abortingFetch(agent),
  };
  return new GoogleModel({ ...options, clientConfig: { ...options.clientConfig, httpOptions } });
}

// fix: strict-arguments
/** Use in place of tool(). */
export function createTool(config: {
  name: string;
  description: string;
  inputSchema: z.ZodObject;
  callback(args: Record<string, unknown>): JSONValue | Promise<JSONValue>;
}) {
  return tool({ ...config, inputSchema: config.inputSchema.strict() });
}

/** Use in place of new Agent, with your own model, tools and systemPrompt. */
export function createAgent(config: AgentConfig, api: Api, forceTool: boolean): Agent {
  const agent = new Agent({
    ...config,
    // fix: one-retry-layer
    retryStrategy: null,
  });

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

  // fix: restore-redacted-thinking
  if (api === "anthropic") {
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

  // fix: fill-empty-results
  if (api === "chat") {
    agent.addHook(AfterToolCallEvent, (event) => {
      const { toolUseId, status, content } = event.result;
      if (content.every((block) => block.type === "textBlock" && !block.text.trim())) {
        event.result = new ToolResultBlock({ toolUseId, status, content: [new TextBlock('""')] });
      }
    });
  }

  // fix: release-tool-choice
  // This takes the place of tool_choice in the model's params.
  if (forceTool) {
    agent.addMiddleware(InvokeModelStage.Input, async (context) => {
      const afterTool = context.messages.at(-1)?.content[0]?.type === "toolResultBlock";
      return afterTool ? context : { ...context, toolChoice: { any: {} } };
    });
  }

  return agent;
}

// fix: turn-limit
const limited = (options: InvokeOptions): InvokeOptions => ({
  ...options,
  limits: { ...options.limits, turns: options.limits?.turns ?? 25 },
});

/** Use in place of agent.invoke. */
export const invoke = (agent: Agent, input: InvokeArgs, options: InvokeOptions = {}) =>
  agent.invoke(input, limited(options));

/** Use in place of agent.stream. */
export const stream = (agent: Agent, input: InvokeArgs, options: InvokeOptions = {}) =>
  agent.stream(input, limited(options));

// fix: run-deadline
/** Wrap each run, as in await withDeadline(agent, agent.invoke(prompt), 60_000). */
export function withDeadline<T>(agent: Agent, run: Promise<T>, timeoutMs: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      agent.cancel();
      // A cancel does not end the client's wait between attempts.
      reject(new Error("The run timed out."));
    }, timeoutMs);
    run.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

// fix: mcp-structured-content
class StructuredClient extends McpClient {
  override async callTool(...call: Parameters<McpClient["callTool"]>): Promise<JSONValue> {
    const result = await super.callTool(...call);
    const whole = result as { content: JSONValue[]; structuredContent?: JSONValue };
    if (whole.content.length === 0 && whole.structuredContent) {
      whole.content.push({ type: "text", text: JSON.stringify(whole.structuredContent) });
    }
    return result;
  }
}

// fix: mcp-structured-content
/** Use in place of new McpClient, among the agent's tools. */
export const mcpClient = (config: McpClientConfig) => new StructuredClient(config);
