import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { AgentOptions, VoltAgentTextStreamPart } from "@voltagent/core";
import { APICallError, JSONParseError, wrapLanguageModel, type LanguageModelMiddleware } from "ai";
import type { z } from "zod";

export function compatibleModel(baseURL: string, apiKey: string, id: string) {
  // fix: compatible-provider
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  return createOpenAICompatible({ name: "provider", baseURL, apiKey, ...features })(id);
}

export const agentOptions: Partial<AgentOptions> = {
  // fix: no-restart
  maxRetries: 0,
  // fix: release-tool-choice
  prepareStep: ({ steps }) => (steps.length > 0 ? { toolChoice: "auto" } : {}),
};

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
export const withRetries = (model: Parameters<typeof wrapLanguageModel>[0]["model"], retries = 3) =>
  wrapLanguageModel({ model, middleware: retrying(retries) });

// fix: full-stream
const isEmptyEvent = (error: unknown) => JSONParseError.isInstance(error) && error.text === "";
export async function* textOrThrow(fullStream: AsyncIterable<VoltAgentTextStreamPart>) {
  for await (const part of fullStream) {
    if (part.type === "text-delta") yield part.text;
    if (part.type === "error" && !isEmptyEvent(part.error)) throw part.error;
    if (part.type === "abort") throw new Error(`The stream was aborted: ${part.reason}`);
  }
}

// fix: check-answer
export function checkAnswer(text: string, finishReason: string) {
  if (text && !["length", "content-filter"].includes(finishReason)) return;
  throw new Error(`No whole answer (finish reason ${finishReason}): ${text}`);
}

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();
