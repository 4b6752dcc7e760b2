import { retry } from "@genkit-ai/middleware";
import { generateMiddleware, GenkitError, ToolInterruptError, type z } from "genkit";
import type { ChatCompletion } from "openai/resources/index";
import type { Job } from "wirebench/kit";

export const pluginOptions = {
  // fix: native-fetch
  fetch: globalThis.fetch,
};

// fix: strict-arguments
export const strictInput = (schema: z.AnyZodObject) => schema.strict();

// fix: tool-errors
const toolErrors = generateMiddleware({ name: "toolErrors" }, () => ({
  tool: (request, context, next) =>
    next(request, context).catch((error: Error) => {
      if (error instanceof ToolInterruptError) throw error;
      const { name, ref } = request.toolRequest;
      return { toolResponse: { name, ref, output: `Error: ${error.message}` } };
    }),
}));

// fix: reread-arguments
const rereadArguments = generateMiddleware({ name: "rereadArguments" }, () => ({
  async model(request, context, next) {
    const reply = await next(request, context);
    const choice = (reply.raw as ChatCompletion).choices[0];
    if (choice?.finish_reason === "length") return reply;
    choice?.message.tool_calls?.forEach((call, index) => {
      const part = reply.message?.content[index]?.toolRequest;
      if (part) part.input ||= JSON.parse(call.function.arguments || "{}");
    });
    return reply;
  },
}));

// fix: check-answer
const checkAnswer = generateMiddleware({ name: "checkAnswer" }, () => ({
  async model(request, context, next) {
    const reply = await next(request, context);
    // The Anthropic and Google plugins put their reply in a list of candidates.
    const { message: turn, finishReason } = reply.candidates?.[0] ?? reply;
    const said = turn?.content.some((part) => !part.reasoning);
    if (said && finishReason !== "length") return reply;
    const raw = reply.raw as Partial<ChatCompletion> | undefined;
    const refusal = raw?.choices?.[0]?.message.refusal ?? "";
    const message = `No whole answer (finish reason ${finishReason}): ${refusal}`;
    throw new GenkitError({ status: "FAILED_PRECONDITION", message });
  },
}));

// fix: abort-signals
const abortSignals = ({ signal, timeoutMs }: Job) =>
  generateMiddleware({ name: "abortSignals" }, () => ({
    model(request, context, next) {
      // The client's own timeout ends when a stream begins.
      const timer = context.onChunk ? [AbortSignal.timeout(timeoutMs)] : [];
      return next(request, { ...context, abortSignal: AbortSignal.any([signal(), ...timer]) });
    },
  }));

// fix: release-tool-choice
const releaseToolChoice = generateMiddleware({ name: "releaseToolChoice" }, () => ({
  model(request, context, next) {
    if (request.messages.at(-1)?.role !== "tool") return next(request, context);
    const config = { ...request.config, tool_choice: undefined };
    return next({ ...request, config, toolChoice: undefined }, context);
  },
}));

export const middleware = (job: Job) => [
  toolErrors(),
  checkAnswer(),
  releaseToolChoice(),
  // fix: retry-unreadable-replies
  // Not for generateStream, where a second try would repeat the text.
  // With no statuses, it leaves HTTP errors to the client's own retries.
  ...(job.stream ? [] : [retry({ statuses: [], maxRetries: 1 })]),
  // fix: reread-arguments
  ...(job.api === "chat" ? [rereadArguments()] : []),
  // fix: abort-signals
  abortSignals(job)(),
];
