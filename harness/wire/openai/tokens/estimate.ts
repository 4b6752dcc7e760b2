import { LRUCache } from "lru-cache";
import { sum } from "../../../base/lists.ts";
import type { Message, OutputFormat, Prompt } from "../../../prompt/prompt.ts";
import type { Reply } from "../../../schema/trace.ts";
import type { TokenCounter } from "../../format.ts";
import { countText } from "../../count-text.ts";
import { renderTools } from "./render-tools.ts";

// Framing, fitted to `usage.prompt_tokens` in recorded gpt-4o and gpt-4.1 exchanges.
const PER_MESSAGE = 4;
const PER_CALL = 3;
/** Calls that share a message are wrapped in a further call. */
const PER_PARALLEL_CALL = 10;
const PER_RESULT = 2;
const REPLY_PRIMER = 3;

function callTokens(calls: Reply["calls"]): number {
  const framing = calls.length > 1 ? PER_PARALLEL_CALL : PER_CALL;
  return sum(calls.map((call) => framing + countText(call.name) + countText(call.arguments)));
}

function messageTokens(messages: readonly Message[]): number {
  // A result is framed with the name of the tool that gave it.
  const names = new Map<string, string>();
  for (const { calls } of messages) for (const { id, name } of calls) names.set(id, name);
  const each = messages.map(({ text, calls, callId }) => {
    const result = callId === undefined ? 0 : PER_RESULT + countText(names.get(callId) ?? "");
    return PER_MESSAGE + countText(text) + callTokens(calls) + result;
  });
  return REPLY_PRIMER + sum(each);
}

function formatTokens(format: OutputFormat | undefined): number {
  if (!format?.schema) return 0;
  return countText(`# Response Formats\n\n## ${format.name}\n\n${JSON.stringify(format.schema)}`);
}

// A client sends the same tools with every request, and rendering them costs more than this key.
const toolCounts = new LRUCache<string, number>({
  maxSize: 4_000_000,
  sizeCalculation: (_count, json) => json.length + 64,
});

function toolTokens(tools: Prompt["tools"]): number {
  if (tools.length === 0) return 0;
  const json = JSON.stringify(tools);
  const known = toolCounts.get(json);
  if (known !== undefined) return known;
  const count = countText(renderTools(tools));
  toolCounts.set(json, count);
  return count;
}

/** Tool and output schemas. They join the system message, or make one when there is none. */
function schemaTokens({ tools, format, messages }: Prompt): number {
  const tokens = toolTokens(tools) + formatTokens(format);
  return tokens > 0 && messages[0]?.role !== "system" ? tokens + PER_MESSAGE : tokens;
}

function completionTokens({ text, calls }: Pick<Reply, "text" | "calls">): number {
  return countText(text ?? "") + callTokens(calls);
}

export const openAiTokens: TokenCounter = {
  messages: messageTokens,
  schemas: schemaTokens,
  completion: completionTokens,
};
