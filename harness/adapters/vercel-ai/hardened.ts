import { randomUUID } from "node:crypto";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  JSONParseError,
  wrapLanguageModel,
  type LanguageModel,
  type LanguageModelMiddleware,
  type ModelMessage,
  type PrepareStepFunction,
  type ProviderMetadata,
  type StepResult,
  type TextStreamPart,
  type ToolSet,
} from "ai";
import type { z } from "zod";

type Model = Parameters<typeof wrapLanguageModel>[0]["model"];

export function compatibleModel(baseURL: string, apiKey: string, id: string): LanguageModel {
  // fix: compatible-provider
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  const model = createOpenAICompatible({ name: "provider", baseURL, apiKey, ...features })(id);
  // fix: distinct-call-ids
  return wrapLanguageModel({ model, middleware: distinctCallIds });
}

// fix: distinct-call-ids
const distinctCallIds: LanguageModelMiddleware = {
  async wrapGenerate({ doGenerate }) {
    const reply = await doGenerate();
    const seen = new Set<string>();
    for (const call of reply.content.filter((part) => part.type === "tool-call")) {
      if (seen.has(call.toolCallId)) call.toolCallId = randomUUID();
      seen.add(call.toolCallId);
    }
    return reply;
  },
};

// fix: full-stream
const isEmptyEvent = (error: unknown) => JSONParseError.isInstance(error) && error.text === "";
export async function* textOrThrow(stream: AsyncIterable<TextStreamPart<ToolSet>>) {
  for await (const part of stream) {
    if (part.type === "text-delta") yield part.text;
    if (part.type === "error" && !isEmptyEvent(part.error)) throw part.error;
    if (part.type === "abort") throw new Error(`The stream was aborted: ${part.reason}`);
  }
}

// fix: check-answer
export function checkAnswer(text: string, finishReason: string, raw = finishReason) {
  const early = ["length", "content-filter", "error", "interrupted"];
  if (text && !early.includes(finishReason) && raw !== "error") return;
  throw new Error(`No whole answer (finish reason ${raw}): ${text}`);
}

// fix: resume-paused-turn
type Turn = { rawFinishReason: string | undefined; responseMessages: ModelMessage[] };
export async function untilFinished<Result extends Turn>(
  prompt: string,
  generate: (messages: ModelMessage[]) => Promise<Result>,
) {
  const messages: ModelMessage[] = [{ role: "user", content: prompt }];
  for (let pauses = 0; pauses < 5; pauses++) {
    const result = await generate(messages);
    if (result.rawFinishReason !== "pause_turn") return result;
    messages.push(...result.responseMessages);
  }
  throw new Error("The turn is still paused.");
}

// fix: keep-finished-steps
export async function keepingSteps<Result>(
  history: ModelMessage[],
  run: (onStepEnd: (step: StepResult<ToolSet>) => void) => Promise<Result>,
) {
  const finished: ModelMessage[] = [];
  try {
    return await run(({ toolResults, response }) => {
      if (toolResults.length > 0) finished.push(...response.messages);
    });
  } catch (error) {
    history.push(...finished);
    throw error;
  }
}

// fix: abortable-tools
export function abortable(execute: (input: unknown) => Promise<unknown>) {
  return (input: unknown, { abortSignal }: { abortSignal?: AbortSignal }) =>
    new Promise((resolve, reject) => {
      abortSignal?.throwIfAborted();
      abortSignal?.addEventListener("abort", () => reject(abortSignal.reason));
      execute(input).then(resolve, reject);
    });
}

// fix: drop-commentary
const isCommentary = (part: { providerMetadata?: ProviderMetadata }) =>
  part.providerMetadata?.openai?.phase === "commentary";
const dropCommentary: LanguageModelMiddleware = {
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

// fix: release-tool-choice
export const prepareStep: PrepareStepFunction<ToolSet> = ({ stepNumber }) =>
  stepNumber > 0 ? { toolChoice: "auto" } : undefined;
