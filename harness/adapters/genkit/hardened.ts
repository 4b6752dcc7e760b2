import { openAI } from "@genkit-ai/compat-oai/openai";
import { retry } from "@genkit-ai/middleware";
import {
  generateMiddleware,
  GenkitError,
  ToolInterruptError,
  type GenerateOptions,
  type Genkit,
  type z,
} from "genkit";
import type { ChatCompletion } from "openai/resources/index";

/** "chat" (Chat Completions), "responses", "anthropic" or "gemini". */
type Api = string;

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
// Genkit calls each of these "other", so they are read from the provider's own reply.
const FAILURES = ["error", "refusal", "MALFORMED_FUNCTION_CALL"];
type ProviderReply = Partial<ChatCompletion> & {
  stop_reason?: string;
  candidates?: { finishReason?: string }[];
};
const checkAnswer = generateMiddleware({ name: "checkAnswer" }, () => ({
  async model(request, context, next) {
    const reply = await next(request, context);
    // The Anthropic and Google plugins put their reply in a list of candidates.
    const { message: turn, finishReason } = reply.candidates?.[0] ?? reply;
    const { choices, stop_reason, candidates } = (reply.raw ?? reply.custom ?? {}) as ProviderReply;
    const reason = choices?.[0]?.finish_reason ?? stop_reason ?? candidates?.[0]?.finishReason;
    const said = turn?.content.some((part) => !part.reasoning && part.text !== "");
    const cut = finishReason === "length" || finishReason === "unknown";
    if (said && !cut && !FAILURES.includes(reason ?? "")) return reply;
    const detail = choices?.[0]?.message.refusal ?? reason ?? "";
    const message = `No whole answer (finish reason ${finishReason}): ${detail}`;
    throw new GenkitError({ status: "FAILED_PRECONDITION", message });
  },
}));

// fix: abort-signals
const abortSignals = (api: Api, timeoutMs: number, callerSignal: () => AbortSignal) =>
  generateMiddleware({ name: "abortSignals" }, () => ({
    model(request, context, next) {
      // The OpenAI client's timeout ends when a stream begins, and the Anthropic plugin sets none.
      const needed = context.onChunk || api === "anthropic";
      const timeout = new AbortController();
      const timer = needed ? setTimeout(() => timeout.abort(), timeoutMs) : undefined;
      const abortSignal = AbortSignal.any([callerSignal(), timeout.signal]);
      return next(request, { ...context, abortSignal }).finally(() => clearTimeout(timer));
    },
  }));

// fix: json-results
// A middleware would see the result too late.
const returningJson =
  <Args>(run: (args: Args) => unknown) =>
  async (args: Args) => {
    const digits = (_: string, value: unknown) => (typeof value === "bigint" ? `${value}` : value);
    return JSON.parse(JSON.stringify((await run(args)) ?? null, digits)) as unknown;
  };

// fix: drop-empty-text
const dropEmptyText = generateMiddleware({ name: "dropEmptyText" }, () => ({
  model(request, context, next) {
    const messages = request.messages.map((message) => ({
      ...message,
      content: message.content.filter(({ text }) => text !== ""),
    }));
    return next({ ...request, messages }, context);
  },
}));

// fix: number-calls
// The Google AI plugin sorts results by their ref, when they have one.
const numberCalls = generateMiddleware({ name: "numberCalls" }, () => ({
  async model(request, context, next) {
    const reply = await next(request, context);
    reply.candidates?.[0]?.message.content.forEach(({ toolRequest }, index) => {
      if (toolRequest) toolRequest.ref ??= String(index);
    });
    return reply;
  },
}));

// fix: json-schema-tools
const jsonSchemaTools = generateMiddleware({ name: "jsonSchemaTools" }, () => ({
  model(request, context, next) {
    if (!request.tools?.length) return next(request, context);
    const functionDeclarations = request.tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      parametersJsonSchema: inputSchema,
    }));
    const config = { ...request.config, tools: [{ functionDeclarations }] };
    return next({ ...request, config, tools: [] }, context);
  },
}));

// fix: forward-images
const forwardImages = generateMiddleware({ name: "forwardImages" }, () => ({
  model(request, context, next) {
    const messages = request.messages.flatMap((message) => {
      const content = message.content.flatMap((part) => part.toolResponse?.content ?? []);
      return content.length > 0 ? [message, { role: "user" as const, content }] : [message];
    });
    return next({ ...request, messages }, context);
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

// fix: native-fetch
/** Use in place of openAI(), in the plugins of genkit(). */
export const openAIPlugin = (options: object = {}) =>
  openAI({ ...options, fetch: globalThis.fetch });

/** Use in place of ai.defineTool. */
export function defineTool(
  ai: Genkit,
  config: { name: string; description: string; inputSchema: z.AnyZodObject },
  run: (args: z.infer<z.AnyZodObject>) => unknown,
) {
  // fix: strict-arguments
  config = { ...config, inputSchema: strictInput(config.inputSchema) };

  // fix: json-results
  run = returningJson(run);

  return ai.defineTool(config, async (args) => run(args));
}

/** Wrap the options of each call, as in ai.generate(withFixes({ model, tools, prompt }, …)). */
export function withFixes<Options extends Pick<GenerateOptions, "use">>(
  options: Options,
  api: Api,
  streamed: boolean,
  timeoutMs: number,
  callerSignal: () => AbortSignal,
) {
  return {
    ...options,
    use: [
      ...(options.use ?? []),
      toolErrors(),
      checkAnswer(),
      releaseToolChoice(),
      // fix: retry-unreadable-replies
      // Not for generateStream, where a second try would repeat the text.
      // With no statuses, it leaves HTTP errors to the client's own retries.
      ...(streamed ? [] : [retry({ statuses: [], maxRetries: 1 })]),
      // fix: retry-on-gemini
      // The Google AI plugin has no retries of its own.
      ...(api === "gemini" && !streamed ? [retry({ maxRetries: 2 })] : []),
      ...(api === "anthropic" ? [dropEmptyText()] : []),
      ...(api === "gemini" ? [numberCalls()] : []),
      ...(api === "gemini" ? [jsonSchemaTools()] : []),
      ...(api === "gemini" ? [] : [forwardImages()]),
      ...(api === "chat" ? [rereadArguments()] : []),
      abortSignals(api, timeoutMs, callerSignal)(),
    ],
  };
}

// fix: multipart-mcp-tools
/** Wrap the host's options, as in createMcpHost(withMedia({ name, mcpServers })). */
export const withMedia = <Options extends object>(options: Options) => ({
  ...options,
  multipart: true as const,
});
