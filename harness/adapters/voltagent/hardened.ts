import { setTimeout as sleep } from "node:timers/promises";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { AgentOptions, VoltAgentTextStreamPart } from "@voltagent/core";
import {
  APICallError,
  JSONParseError,
  wrapLanguageModel,
  type LanguageModelMiddleware,
  type ProviderMetadata,
} from "ai";
import type { z } from "zod";

type Model = Parameters<typeof wrapLanguageModel>[0]["model"];

export function compatibleModel(baseURL: string, apiKey: string, id: string) {
  // fix: compatible-provider
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  // Gemini's signatures are stored under this name, and are read back only from "google".
  const name = id.startsWith("gemini") ? "google" : "provider";
  return createOpenAICompatible({ name, baseURL, apiKey, ...features })(id);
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
export const withRetries = (model: Model, retries = 3) =>
  wrapLanguageModel({ model, middleware: retrying(retries) });

// fix: fall-back-per-request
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
export const withoutCommentary = (model: Model) =>
  wrapLanguageModel({ model, middleware: dropCommentary });

// fix: strict-arguments
export const strictInput = (schema: z.ZodObject) => schema.strict();
