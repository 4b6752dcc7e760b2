import { createHash, randomUUID } from "node:crypto";
import { BaseCallbackHandler } from "@langchain/core/callbacks/base";
import { getRetryable } from "@langchain/core/errors";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import type { MCPAdapterConfig } from "@langchain/mcp-adapters";
import {
  AIMessage,
  AIMessageChunk,
  createAgent,
  createMiddleware,
  modelRefusalMiddleware,
  modelRetryMiddleware,
  tool,
  ToolMessage,
  type AgentMiddleware,
  type CreateAgentParams,
} from "langchain";
import type { z } from "zod";

/** "chat" (Chat Completions), "responses", "anthropic" or "gemini". */
type Api = string;

// fix: results-as-text
const returningText =
  <Args>(run: (args: Args) => unknown) =>
  async (args: Args) => {
    const result = await run(args);
    if (typeof result === "string") return result;
    return JSON.stringify(result, (_, value) =>
      typeof value === "bigint" ? String(value) : value,
    );
  };

// fix: image-url-block
/** With ChatGoogle, end a tool with: return [imageBlock("image/png", base64)]; */
export function imageBlock(mediaType: string, base64: string) {
  return { type: "image_url", image_url: { url: `data:${mediaType};base64,${base64}` } };
}

// fix: check-ending, resume-paused-turn
// A streamed message has no finish reason, so this callback of the model copies it there.
class KeepFinishReason extends BaseCallbackHandler {
  name = "KeepFinishReason";
  override awaitHandlers = true;
  override handleLLMEnd({ generations }: LLMResult) {
    for (const { message, generationInfo } of generations.flat() as ChatGeneration[]) {
      message.response_metadata = { ...generationInfo, ...message.response_metadata };
    }
  }
}

// fix: check-ending, resume-paused-turn
/** Give this to the model, as in new ChatOpenAI({ model, callbacks }). */
export const callbacks = [new KeepFinishReason()];

// fix: check-ending
const INCOMPLETE = /^(length|content_filter|max_tokens|safety|incomplete|error|malformed_.*)$/i;
const checkEnding = createMiddleware({
  name: "CheckEnding",
  async wrapModelCall(request, handler) {
    const reply = await handler(request);
    if (!AIMessage.isInstance(reply)) return reply;
    const { finish_reason, finishReason, stop_reason, model_provider } = reply.response_metadata;
    // Some OpenAI-compatible servers send no finish reason. Their usage comes last, so it also
    // shows a whole reply.
    const whole = model_provider === "openai" && reply.usage_metadata;
    const reason = finish_reason ?? finishReason ?? stop_reason ?? (whole ? "stop" : null);
    if (reason === null || INCOMPLETE.test(String(reason))) {
      throw new Error(`The reply is incomplete. Its finish reason is ${reason}.`);
    }
    if (!reply.text && !reply.tool_calls?.length) throw new Error("The reply is empty.");
    return reply;
  },
});

// fix: repair-calls
// With strict schemas, a call that is not a JSON object fails validation, and the model is told.
function argumentsOf(raw: unknown): Record<string, unknown> {
  try {
    const args: unknown = (typeof raw === "string" ? JSON.parse(raw || "{}") : raw) ?? {};
    return typeof args === "object" ? { ...args } : { not_a_json_object: raw };
  } catch {
    return { not_valid_json: raw };
  }
}
const repairCalls = createMiddleware({
  name: "RepairCalls",
  async wrapModelCall(request, handler) {
    const reply = await handler(request);
    if (!AIMessage.isInstance(reply)) return reply;
    const calls = AIMessageChunk.isInstance(reply)
      ? (reply.tool_call_chunks ?? [])
      : [...(reply.tool_calls ?? []), ...(reply.invalid_tool_calls ?? [])];
    const tool_calls = calls.map(({ id, name, args }) => {
      return { id: id || randomUUID(), name: name || "unnamed", args: argumentsOf(args) };
    });
    const { id, content, additional_kwargs, response_metadata, usage_metadata } = reply;
    const kept = { id, content, additional_kwargs, response_metadata, usage_metadata };
    return new AIMessage({ ...kept, tool_calls });
  },
});

// fix: resume-paused-turn
const resumePausedTurn = createMiddleware({
  name: "ResumePausedTurn",
  async wrapModelCall(request, handler) {
    const messages = [...request.messages];
    for (let pauses = 0; pauses < 5; pauses++) {
      const reply = await handler({ ...request, messages });
      if (reply.response_metadata?.finish_reason !== "pause_turn") return reply;
      messages.push(reply);
    }
    throw new Error("The turn is still paused.");
  },
});

// fix: drop-stray-text
const dropStrayText = createMiddleware({
  name: "DropStrayText",
  async wrapModelCall(request, handler) {
    const reply = await handler(request);
    if (!AIMessage.isInstance(reply) || typeof reply.content === "string") return reply;
    const answered = reply.content.some(({ phase }) => phase === "final_answer");
    reply.content = reply.content.filter(
      ({ text, phase }) => text !== "" && !(answered && phase === "commentary"),
    );
    return reply;
  },
});

// fix: answer-open-calls
const answerOpenCalls = createMiddleware({
  name: "AnswerOpenCalls",
  wrapModelCall(request, handler) {
    const results = request.messages.filter((each) => ToolMessage.isInstance(each));
    const answered = new Set(results.map((each) => each.tool_call_id));
    const content = "This call has no result. It may or may not have run.";
    const messages = request.messages.flatMap((message) => {
      const calls = AIMessage.isInstance(message) ? (message.tool_calls ?? []) : [];
      const open = calls.map(({ id = "" }) => id).filter((id) => !answered.has(id));
      return [message, ...open.map((id) => new ToolMessage({ content, tool_call_id: id }))];
    });
    return handler({ ...request, messages });
  },
});

// fix: release-tool-choice
// This takes the place of tool_choice in the model's modelKwargs.
const forceFirstCall = createMiddleware({
  name: "ForceFirstCall",
  wrapModelCall(request, handler) {
    const afterTool = ToolMessage.isInstance(request.messages.at(-1));
    return handler({ ...request, toolChoice: afterTool ? "auto" : "required" });
  },
});

/** Use in place of tool(). */
export function createTool<Args>(
  run: (args: Args) => unknown,
  options: { name: string; description: string; schema: z.ZodObject },
  returnsContentBlocks = false,
) {
  // fix: results-as-text
  if (!returnsContentBlocks) run = returningText(run);

  return tool(run, {
    ...options,
    // fix: strict-arguments, repair-calls
    schema: options.schema.strict(),
  });
}

type AgentOptions = Omit<CreateAgentParams, "responseFormat" | "middleware"> & {
  middleware?: AgentMiddleware[];
};

/** Use in place of createAgent, with your own model, tools and systemPrompt. */
export function buildAgent(
  options: AgentOptions,
  api: Api,
  forceTool: boolean,
  maxRetries?: number,
) {
  const middleware: AgentMiddleware[] = [
    ...(options.middleware ?? []),
    checkEnding,
    // Only OpenAI's APIs send a call's arguments as text.
    ...(api === "chat" || api === "responses" ? [repairCalls] : []),
    ...(api === "anthropic" ? [resumePausedTurn] : []),
    ...(api === "anthropic" || api === "responses" ? [dropStrayText] : []),
    answerOpenCalls,
    // fix: refusals
    modelRefusalMiddleware(),
    // fix: model-retry
    modelRetryMiddleware({
      maxRetries,
      onFailure: "error",
      // Without the first test, it sleeps for as long as Retry-After asks.
      retryOn: (error: Error & { retryAfterMs?: number }) =>
        (error.retryAfterMs ?? 0) <= 60_000 && (getRetryable(error) ?? true),
    }),
    ...(forceTool ? [forceFirstCall] : []),
  ];
  return createAgent({ ...options, middleware });
}

// fix: step-timeout
/** Call before the run, as in limitSteps(agent.graph, 60_000). */
export function limitSteps(graph: { stepTimeout?: number }, requestTimeoutMs: number): void {
  graph.stepTimeout = 4 * requestTimeoutMs;
}

// fix: safe-mcp-names
function safeName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name)) return name;
  // The hash keeps two names apart that differ only in what is replaced or cut.
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return `${name.replace(/[^\w-]/g, "_").slice(0, 55)}_${hash}`;
}

// fix: safe-mcp-names
/** Wrap the MCP tools, as in createAgent({ model, tools: renamed(await adapter.listTools()) }). */
export function renamed<Tool extends { name: string }>(tools: Tool[]): Tool[] {
  for (const each of tools) each.name = safeName(each.name);
  return tools;
}

/** Wrap the adapter's options, as in new MCPAdapter(mcpOptions({ servers }, …)). */
export function mcpOptions(options: MCPAdapterConfig, api: Api): MCPAdapterConfig {
  return {
    ...options,
    // fix: mcp-timeout
    defaultToolTimeout: options.defaultToolTimeout ?? 15_000,
    // fix: mcp-structured-content, mcp-image-url-blocks
    afterToolCall: ({ result }) => ({ result: forModel(result, api) }),
  };
}

type McpResult = Parameters<NonNullable<MCPAdapterConfig["afterToolCall"]>>[0]["result"];

function forModel([content, artifacts]: McpResult, api: Api): McpResult {
  // fix: mcp-structured-content
  const structured = artifacts.find(({ type }) => type === "mcp_structured_content");
  if (content.length === 0 && structured) content = JSON.stringify(structured.data);

  // fix: mcp-image-url-blocks
  if (api === "gemini" && Array.isArray(content)) {
    content = content.map((block) => {
      if (block.type !== "image") return block;
      const url = `data:${String(block.mimeType)};base64,${String(block.data)}`;
      return { type: "image_url", image_url: { url } };
    });
  }

  return [content, artifacts];
}
