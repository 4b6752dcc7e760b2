import { randomUUID } from "node:crypto";
import { Agent, type AgentConfig } from "@mastra/core/agent";
import type { OutputProcessor } from "@mastra/core/processors";
import type { FullOutput, MastraModelOutput } from "@mastra/core/stream";
import { createTool } from "@mastra/core/tools";
import type { MCPClient, MCPClientOptions } from "@mastra/mcp";
import type { z } from "zod";

// fix: full-stream
/** Use in place of the loop over textStream, as in await textOrThrow(await agent.stream(prompt)). */
export async function textOrThrow<Output>(stream: MastraModelOutput<Output>) {
  let text = "";
  for await (const chunk of stream.fullStream) {
    // A step that is retried sends its text again from the start.
    if (chunk.type === "step-start") text = "";
    if (chunk.type === "text-delta") text += chunk.payload.text;
  }
  if (stream.error) throw stream.error;
  return text;
}

// fix: check-answer, check-finish
/**
 * Call on each result, as in checkAnswer(await agent.generate(prompt)).
 * After a stream, call checkAnswer(await stream.getFullOutput()).
 */
export function checkAnswer({ steps, tripwire, finishReason = "none" }: FullOutput<unknown>) {
  if (tripwire) throw new Error(tripwire.reason);
  const text = steps.at(-1)?.text ?? "";
  if (text && !["length", "content-filter"].includes(finishReason)) return;
  throw new Error(`No whole answer (finish reason ${finishReason}): ${text}`);
}

// fix: check-finish
// This ends the run with a tripwire.
const checkFinish: OutputProcessor = {
  id: "check-finish",
  async processOutputStream({ part, abort }) {
    if (part.type !== "step-finish") return part;
    const { reason, rawReason = "none" } = part.payload.stepResult;
    const unknown = !reason || String(reason) === "other";
    if (unknown && ["none", "error"].includes(rawReason))
      abort(`Unfinished reply (reason ${rawReason})`);
    return part;
  },
};

// fix: drop-commentary
const dropCommentary: OutputProcessor = {
  id: "drop-commentary",
  async processOutputStream({ part, state }) {
    if (part.type === "text-start") state.phase = part.payload.providerMetadata?.openai?.phase;
    return part.type === "text-delta" && state.phase === "commentary" ? null : part;
  },
};

// fix: repair-calls
const repairCalls = (toolsWithNoParameters: string[]): OutputProcessor => ({
  id: "repair-calls",
  async processOutputStream({ part, state }) {
    // These chunks carry the server's id, and Mastra would build a second call from them.
    if (/^tool-call-(delta|input-streaming)/.test(part.type)) return null;
    if (part.type !== "tool-call") return part;
    const call = { ...part.payload };
    if (!call.toolCallId || state[call.toolCallId]) call.toolCallId = randomUUID();
    state[call.toolCallId] = true;
    if (toolsWithNoParameters.includes(call.toolName)) call.args ??= {};
    return { ...part, payload: call };
  },
});

// fix: provider-name
/** Use as the agent's model, as in new Agent({ ...config, model: modelAt(url, modelId, apiKey) }). */
export function modelAt(url: string, modelId: string, apiKey: string) {
  return { providerId: modelId.startsWith("gemini") ? "google" : "openai", modelId, url, apiKey };
}

// fix: strict-arguments
/** Use in place of createTool. */
export function strictTool(options: {
  id: string;
  description: string;
  inputSchema: z.ZodObject;
  execute(input: Record<string, unknown>): Promise<unknown>;
}) {
  return createTool({ ...options, inputSchema: options.inputSchema.strict() });
}

/** Use in place of new Agent, with your own model, tools and instructions. */
export function createAgent(config: AgentConfig, toolsWithNoParameters: string[] = []): Agent {
  // fix: one-retry-layer
  if (config.maxRetries !== undefined) config.errorProcessorDefaults = false;

  // fix: release-tool-choice
  config.defaultOptions = {
    ...config.defaultOptions,
    prepareStep: ({ stepNumber }) => (stepNumber > 0 ? { toolChoice: "auto" } : undefined),
  };

  // fix: repair-calls, drop-commentary, check-finish
  // Put any output processors of your own in this list too.
  config.outputProcessors = [repairCalls(toolsWithNoParameters), dropCommentary, checkFinish];

  return new Agent(config);
}

// fix: mcp-timeout
/** Wrap the client's options, as in new MCPClient(withTimeout({ servers })). */
export const withTimeout = (options: MCPClientOptions) => ({
  ...options,
  timeout: options.timeout ?? 15_000,
});

// fix: require-mcp-servers
/** Use in place of client.listTools(). */
export async function toolsOrThrow(client: MCPClient) {
  const { tools, errors } = await client.listToolsWithErrors();
  if (Object.keys(errors).length > 0) throw new Error(`MCP failed: ${JSON.stringify(errors)}`);
  return tools;
}

// fix: renew-mcp-session
/** Give this to each HTTP server of MCPClient, as in { url, fetch: fetchNaming404 }. */
export async function fetchNaming404(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  const inSession = init?.method === "POST" && new Headers(init.headers).has("mcp-session-id");
  // Mastra reconnects when an error's message has the words "HTTP 404".
  if (inSession && response.status === 404) throw new Error("The session is gone (HTTP 404).");
  return response;
}
