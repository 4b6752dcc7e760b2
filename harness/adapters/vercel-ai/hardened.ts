import { createHash, randomUUID } from "node:crypto";
import type { CallToolResult, MCPClient } from "@ai-sdk/mcp";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import {
  JSONParseError,
  tool,
  wrapLanguageModel,
  type LanguageModelMiddleware,
  type ModelMessage,
  type PrepareStepFunction,
  type ProviderMetadata,
  type StepResult,
  type TextStreamPart,
  type ToolLoopAgent,
  type ToolSet,
} from "ai";
import type { z } from "zod";

type Model = Parameters<typeof wrapLanguageModel>[0]["model"];

// fix: compatible-provider
/** Use in place of openai.chat(id), as the agent's model. */
export function compatibleModel(baseURL: string, apiKey: string, id: string) {
  const features = { includeUsage: true, supportsStructuredOutputs: true };
  return createOpenAICompatible({ name: "provider", baseURL, apiKey, ...features })(id);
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
/** Wrap the agent's model, as in new ToolLoopAgent({ model: withDistinctIds(model), tools }). */
export const withDistinctIds = (model: Model) =>
  wrapLanguageModel({ model, middleware: distinctCallIds });

// fix: full-stream
const isEmptyEvent = (error: unknown) => JSONParseError.isInstance(error) && error.text === "";
/**
 * Use in place of result.textStream:
 *   const result = await agent.stream({ prompt });
 *   for await (const text of textOrThrow(result.stream)) process.stdout.write(text);
 */
export async function* textOrThrow(stream: AsyncIterable<TextStreamPart<ToolSet>>) {
  for await (const part of stream) {
    if (part.type === "text-delta") yield part.text;
    if (part.type === "error" && !isEmptyEvent(part.error)) throw part.error;
    if (part.type === "abort") throw new Error(`The stream was aborted: ${part.reason}`);
  }
}

// fix: check-answer
/**
 * Call on each result. After a stream, await each of the three first.
 *   const result = await agent.generate({ prompt });
 *   checkAnswer(result.text, result.finishReason, result.rawFinishReason);
 */
export function checkAnswer(text: string, finishReason: string, raw = finishReason) {
  const early = ["length", "content-filter", "error", "interrupted"];
  if (text && !early.includes(finishReason) && raw !== "error") return;
  throw new Error(`No whole answer (finish reason ${raw}): ${text}`);
}

// fix: resume-paused-turn
/** Use in place of agent.generate. */
export async function untilFinished(
  agent: ToolLoopAgent<never, ToolSet>,
  prompt: string,
  abortSignal?: AbortSignal,
) {
  const messages: ModelMessage[] = [{ role: "user", content: prompt }];
  for (let pauses = 0; pauses < 5; pauses++) {
    const result = await agent.generate({ messages, abortSignal });
    if (result.rawFinishReason !== "pause_turn") return result;
    messages.push(...result.responseMessages);
  }
  throw new Error("The turn is still paused.");
}

// fix: keep-finished-steps
/**
 * Wrap each turn of a conversation:
 *   await keepingSteps(messages, (onStepEnd) => agent.generate({ messages, onStepEnd }));
 */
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
function abortable<Input>(execute: (input: Input) => Promise<unknown>) {
  return (input: Input, { abortSignal }: { abortSignal?: AbortSignal }) =>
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
/** Wrap the agent's model, as in new ToolLoopAgent({ model: withoutCommentary(model), tools }). */
export const withoutCommentary = (model: Model) =>
  wrapLanguageModel({ model, middleware: dropCommentary });

/** Use in place of tool(). */
export function createTool(options: {
  description: string;
  inputSchema: z.ZodObject;
  execute(input: Record<string, unknown>): Promise<unknown>;
}) {
  return tool({
    ...options,
    // fix: strict-arguments
    inputSchema: options.inputSchema.strict(),
    // fix: abortable-tools
    execute: abortable(options.execute),
  });
}

// fix: release-tool-choice
/** Use as in new ToolLoopAgent({ model, tools, toolChoice: "required", prepareStep }). */
export const prepareStep: PrepareStepFunction<ToolSet> = ({ stepNumber }) =>
  stepNumber > 0 ? { toolChoice: "auto" } : undefined;

// fix: safe-mcp-names
function safeName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name)) return name;
  // The hash keeps two names apart that differ only in what is replaced or cut.
  const hash = createHash("sha256").update(name).digest("hex").slice(0, 8);
  return `${name.replace(/[^\w-]/g, "_").slice(0, 55)}_${hash}`;
}

// fix: limit-mcp-pages
/** Use in place of client.tools(). */
export async function listMcpTools(client: MCPClient, maxPages = 64) {
  let page = await client.listTools();
  const tools = [...page.tools];
  for (let pages = 1; page.nextCursor != null; pages++) {
    if (pages === maxPages) throw new Error(`The MCP server's tool list has over ${pages} pages.`);
    page = await client.listTools({ params: { cursor: page.nextCursor } });
    tools.push(...page.tools);
  }
  return client.toolsFromDefinitions({ tools });
}

// fix: mcp-structured-content
function showStructuredContent(mcpTool: ToolSet[string]): void {
  const { toModelOutput } = mcpTool;
  if (!toModelOutput) return;
  mcpTool.toModelOutput = (call: Parameters<typeof toModelOutput>[0]) => {
    const { content, structuredContent } = call.output as CallToolResult;
    const alone = structuredContent && Array.isArray(content) && content.length === 0;
    return alone
      ? { type: "text" as const, value: JSON.stringify(structuredContent) }
      : toModelOutput(call);
  };
}

/** Wrap an MCP client's tools, as in new ToolLoopAgent({ model, tools: adapted(await client.tools()) }). */
export function adapted(listed: ToolSet): ToolSet {
  let tools = Object.entries(listed);

  // fix: mcp-structured-content
  for (const [, each] of tools) showStructuredContent(each);

  // fix: safe-mcp-names
  tools = tools.map(([name, each]) => [safeName(name), each]);

  return Object.fromEntries(tools);
}
