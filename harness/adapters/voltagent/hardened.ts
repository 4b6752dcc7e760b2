import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  Agent,
  createTool,
  type AgentOptions,
  type MCPConfiguration,
  type VoltAgentTextStreamPart,
} from "@voltagent/core";
import {
  APICallError,
  JSONParseError,
  wrapLanguageModel,
  type LanguageModelMiddleware,
  type ProviderMetadata,
} from "ai";
import type { z } from "zod";

type Model = Parameters<typeof wrapLanguageModel>[0]["model"];

// fix: compatible-provider
/** Use in place of openai.chat(id), as the agent's model. */
export function compatibleModel(baseURL: string, apiKey: string, id: string) {
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  // Gemini's signatures are stored under this name, and are read back only from "google".
  const name = id.startsWith("gemini") ? "google" : "provider";
  return createOpenAICompatible({ name, baseURL, apiKey, ...features })(id);
}

// fix: retry-requests
async function retry<Reply>(
  request: () => PromiseLike<Reply>,
  retries: number,
  signal?: AbortSignal,
) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!APICallError.isInstance(error) || !error.isRetryable || attempt === retries) throw error;
      const after = error.responseHeaders?.["retry-after"] ?? "";
      const askedMs = Number(after) * 1000 || Date.parse(after) - Date.now() || 0;
      if (askedMs > 60_000) throw error;
      await sleep(Math.max(askedMs, 1000 * 2 ** attempt), undefined, { signal });
    }
  }
}
const retrying = (retries: number): LanguageModelMiddleware => ({
  specificationVersion: "v3",
  wrapGenerate: ({ doGenerate, params }) => retry(doGenerate, retries, params.abortSignal),
  wrapStream: ({ doStream, params }) => retry(doStream, retries, params.abortSignal),
});
/** Wrap the agent's model, as in createAgent({ name, instructions, model: withRetries(model) }). */
export const withRetries = (model: Model, retries = 3) =>
  wrapLanguageModel({ model, middleware: retrying(retries) });

// fix: fall-back-per-request
/** Use in place of a list of models, as in new Agent({ ...options, model: withFallback(a, b) }). */
export function withFallback(model: Model, fallback: Model) {
  const orElse = <Reply>(first: PromiseLike<Reply>, second: () => PromiseLike<Reply>) =>
    first.then(undefined, (error) => {
      if (!APICallError.isInstance(error)) throw error;
      return second();
    });
  const middleware: LanguageModelMiddleware = {
    specificationVersion: "v3",
    wrapGenerate: ({ doGenerate, params }) =>
      orElse(doGenerate(), () => fallback.doGenerate(params)),
    wrapStream: ({ doStream, params }) => orElse(doStream(), () => fallback.doStream(params)),
  };
  return wrapLanguageModel({ model, middleware });
}

// fix: full-stream
const isEmptyEvent = (error: unknown) => JSONParseError.isInstance(error) && error.text === "";
/**
 * Use in place of result.textStream:
 *   const result = await agent.streamText(prompt);
 *   for await (const text of textOrThrow(result.fullStream)) process.stdout.write(text);
 */
export async function* textOrThrow(fullStream: AsyncIterable<VoltAgentTextStreamPart>) {
  for await (const part of fullStream) {
    if (part.type === "text-delta") yield part.text;
    if (part.type === "error" && !isEmptyEvent(part.error)) throw part.error;
    if (part.type === "abort") throw new Error(`The stream was aborted: ${part.reason}`);
    if (part.type === "finish" && part.finishReason === "other" && !part.rawFinishReason) {
      throw new Error("The stream ended with no finish reason.");
    }
  }
}

// fix: check-answer
/**
 * Call on each result. After a stream, take the raw reason from its last step.
 *   const result = await agent.generateText(prompt);
 *   checkAnswer(result.text, result.finishReason, result.rawFinishReason);
 */
export function checkAnswer(text: string, finishReason: string, raw = finishReason) {
  const early = ["length", "content-filter", "error"];
  if (text && !early.includes(finishReason) && raw !== "error") return;
  throw new Error(`No whole answer (finish reason ${raw}): ${text}`);
}

// fix: drop-commentary
const isCommentary = (part: { providerMetadata?: ProviderMetadata }) =>
  part.providerMetadata?.openai?.phase === "commentary";
const dropCommentary: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async wrapGenerate({ doGenerate }) {
    const reply = await doGenerate();
    const content = reply.content.filter((part) => part.type !== "text" || !isCommentary(part));
    return { ...reply, content };
  },
  async wrapStream({ doStream }) {
    const reply = await doStream();
    const dropped = new Set<string>();
    const stream: typeof reply.stream = reply.stream.pipeThrough(
      new TransformStream({
        transform(part, output) {
          if (part.type === "text-start" && isCommentary(part)) dropped.add(part.id);
          if (!("id" in part && part.id && dropped.has(part.id))) output.enqueue(part);
        },
      }),
    );
    return { ...reply, stream };
  },
};
/** Wrap the agent's model, as in new Agent({ ...options, model: withoutCommentary(model) }). */
export const withoutCommentary = (model: Model) =>
  wrapLanguageModel({ model, middleware: dropCommentary });

// fix: strict-arguments
/** Use in place of createTool. */
export function strictTool(options: {
  name: string;
  description: string;
  parameters: z.ZodObject;
  execute(args: Record<string, unknown>): Promise<unknown>;
}) {
  return createTool({ ...options, parameters: options.parameters.strict() });
}

/** Use in place of new Agent, with your own model, tools and instructions. */
export function createAgent(options: AgentOptions): Agent {
  return new Agent({
    ...options,
    // fix: no-restart, retry-requests
    maxRetries: 0,
    // fix: release-tool-choice
    prepareStep: ({ steps }) => (steps.length > 0 ? { toolChoice: "auto" } : {}),
  });
}

// fix: safe-mcp-names
function safeName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name)) return name;
  // The hash keeps two names apart that differ only in what is replaced or cut.
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return `${name.replace(/[^\w-]/g, "_").slice(0, 55)}_${hash}`;
}

// fix: mcp-timeout
/** Wrap each server of MCPConfiguration, as in withTimeout({ type: "http", url }). */
export const withTimeout = <Server extends { type: string; timeout?: number }>(server: Server) => ({
  ...server,
  timeout: server.timeout ?? 15_000,
});

// fix: mcp-images
type McpBlock = { type: string; text?: string; data: string; mimeType: string };
function showImages({ output }: { output: unknown }) {
  const { content } = output as { content?: McpBlock[] };
  if (!content?.some(({ type }) => type === "image")) {
    return { type: "text" as const, value: JSON.stringify(output) };
  }
  const value = content.map((block) =>
    block.type === "image"
      ? { type: "media" as const, mediaType: block.mimeType, data: block.data }
      : { type: "text" as const, text: block.text ?? JSON.stringify(block) },
  );
  return { type: "content" as const, value };
}

/** Wrap the MCP tools, as in new Agent({ ...options, tools: adapted(await config.getTools()) }). */
export function adapted(tools: Awaited<ReturnType<MCPConfiguration["getTools"]>>) {
  return tools.map((each) =>
    createTool({
      ...each,
      // fix: safe-mcp-names
      name: safeName(each.name),
      // fix: mcp-images
      toModelOutput: showImages,
    }),
  );
}
