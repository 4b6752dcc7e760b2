import { randomUUID } from "node:crypto";
import type { createAnthropic } from "@ai-sdk/anthropic";
import {
  Agent,
  OpenAIChatCompletionsModel,
  retryPolicies,
  run,
  tool,
  type AgentInputItem,
  type AgentOptions,
  type AgentOutputItem,
  type AgentOutputType,
  type MCPServer,
  type ModelRequest,
  type NonStreamRunOptions,
  type RunState,
} from "@openai/agents";
import { aisdk } from "@openai/agents-extensions/ai-sdk";
import OpenAI, { type ClientOptions } from "openai";
import type { z } from "zod";

/** "chat" (Chat Completions), "responses", "anthropic" or "gemini". */
type Api = string;
type AnyAgent = Agent<unknown, AgentOutputType>;
type Input = string | AgentInputItem[] | RunState<unknown, AnyAgent>;
type RunOptions = NonStreamRunOptions<unknown, AnyAgent>;

// fix: big-integers
const returningText =
  <Args>(execute: (args: Args) => unknown) =>
  async (args: Args) => {
    const result = await execute(args);
    if (typeof result === "string") return result;
    return JSON.stringify(result, (_, value) =>
      typeof value === "bigint" ? String(value) : value,
    );
  };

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
const checkedModel = (model: Model) => ({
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
class CheckedChatModel extends OpenAIChatCompletionsModel {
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

// fix: checked-bridge
/** Use in place of aisdk(), as the agent's model. */
export const bridgedModel = (model: Model) => aisdk(checkedModel(model));

// fix: checked-model
/** Use in place of new OpenAIChatCompletionsModel, as the agent's model. */
export const chatModel = (client: OpenAI, model: string) => new CheckedChatModel(client, model);

// fix: one-retry-layer
/** Use in place of new OpenAI, as the model's client, if the agent has modelSettings.retry. */
export const clientWithoutRetries = (options: ClientOptions) =>
  new OpenAI({ ...options, maxRetries: 0 });

/** Use in place of tool(). */
export function createTool(
  options: {
    name: string;
    description: string;
    parameters: z.ZodObject;
    execute(args: Record<string, unknown>): unknown;
  },
  returnsImage = false,
) {
  return tool({
    ...options,
    // fix: strict-arguments
    parameters: options.parameters.strict(),
    // fix: big-integers
    execute: returnsImage ? options.execute : returningText(options.execute),
  });
}

/** Use in place of new Agent, with your own name, instructions, model and tools. */
export function createAgent(options: AgentOptions<unknown, AgentOutputType>, api: Api): AnyAgent {
  const modelSettings = { ...options.modelSettings };

  // fix: network-retries
  if (api === "chat" || api === "responses") {
    modelSettings.retry ??= { maxRetries: 2, policy: retryPolicies.networkError() };
  }

  // fix: bridge-retries
  if (api === "anthropic" || api === "gemini") {
    const { any, networkError, providerSuggested } = retryPolicies;
    modelSettings.retry ??= { maxRetries: 2, policy: any(providerSuggested(), networkError()) };
  }

  return new Agent({
    ...options,
    modelSettings,
    // fix: prefix-mcp-tools
    mcpConfig: { ...options.mcpConfig, includeServerInToolNames: true },
  });
}

/** Use in place of run(). */
export function runAgent(agent: AnyAgent, input: Input, api: Api, options: RunOptions = {}) {
  return run(agent, input, {
    ...options,
    // fix: unknown-tools
    toolNotFoundBehavior: "return_error_to_model",
    // fix: omit-reasoning-ids
    ...(api === "anthropic" && { reasoningItemIdPolicy: "omit" }),
  });
}

/** Use in place of run() with stream: true. */
export function streamAgent(agent: AnyAgent, input: Input, api: Api, options: RunOptions = {}) {
  return run(agent, input, {
    ...options,
    stream: true,
    // fix: unknown-tools
    toolNotFoundBehavior: "return_error_to_model",
    // fix: omit-reasoning-ids
    ...(api === "anthropic" && { reasoningItemIdPolicy: "omit" }),
  });
}

/** Wrap a server's options, as in new MCPServerStreamableHttp(mcpOptions({ name, url })). */
export function mcpOptions<Options extends { name?: string; timeout?: number }>(options: Options) {
  return {
    ...options,
    // fix: mcp-timeout
    timeout: options.timeout ?? 15_000,
    // fix: mcp-structured-content
    useStructuredContent: true,
  };
}

// fix: renew-mcp-session
/** Call on each MCP server before the run. */
export function renewSessions(server: MCPServer): void {
  server.errorFunction = async ({ error }) => {
    if (error instanceof Error && "status" in error && error.status === 404) {
      await server.close();
      await server.connect();
    }
    return `The tool failed. Please try again. ${String(error)}`;
  };
}
