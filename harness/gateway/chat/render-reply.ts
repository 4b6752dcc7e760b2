import { randomBytes } from "node:crypto";
import type { Reply } from "../../results/trace-schema.ts";
import type { Usage } from "../../results/vocabulary.ts";
import { fragments, type Payload } from "../wire.ts";
import type { ChatRequest } from "./request-schema.ts";

function envelope(request: ChatRequest, object: string) {
  return {
    id: `chatcmpl-${randomBytes(15).toString("hex").slice(1)}`,
    object,
    created: Math.floor(Date.now() / 1000),
    model: request.model,
    service_tier: "default",
    system_fingerprint: "fp_wirebench",
  };
}

function usageBody({ promptTokens, completionTokens }: Usage) {
  return {
    prompt_tokens: promptTokens,
    completion_tokens: completionTokens,
    total_tokens: promptTokens + completionTokens,
    prompt_tokens_details: { cached_tokens: 0, audio_tokens: 0 },
    completion_tokens_details: {
      reasoning_tokens: 0,
      audio_tokens: 0,
      accepted_prediction_tokens: 0,
      rejected_prediction_tokens: 0,
    },
  };
}

const finishReason = ({ calls }: Reply) => (calls.length > 0 ? "tool_calls" : "stop");
const choiceIndexes = ({ n }: ChatRequest) => Array.from({ length: n ?? 1 }, (_, index) => index);

function toolCall({ id, name, arguments: text }: Reply["calls"][number]) {
  return { id, type: "function", function: { name, arguments: text } };
}

export function renderCompletion(request: ChatRequest, reply: Reply, usage: Usage): Payload {
  const message = {
    role: "assistant",
    content: reply.text,
    ...(reply.calls.length > 0 && { tool_calls: reply.calls.map(toolCall) }),
    refusal: null,
    annotations: [],
  };
  const choices = choiceIndexes(request).map((index) => ({
    index,
    message,
    logprobs: null,
    finish_reason: finishReason(reply),
  }));
  return { json: { ...envelope(request, "chat.completion"), choices, usage: usageBody(usage) } };
}

function* deltas({ text, calls }: Reply): Generator<object> {
  yield { role: "assistant", content: text === null ? null : "", refusal: null };
  for (const content of fragments(text ?? "")) yield { content };
  for (const [index, call] of calls.entries()) {
    yield { tool_calls: [{ index, ...toolCall({ ...call, arguments: "" }) }] };
    for (const piece of fragments(call.arguments)) {
      yield { tool_calls: [{ index, function: { arguments: piece } }] };
    }
  }
}

export function renderStream(request: ChatRequest, reply: Reply, usage: Usage): Payload {
  const withUsage = request.stream_options?.include_usage === true;
  const base = envelope(request, "chat.completion.chunk");
  const chunk = (index: number, delta: object, finish_reason: string | null) => ({
    ...base,
    choices: [{ index, delta, logprobs: null, finish_reason }],
    ...(withUsage && { usage: null }),
  });
  const chunks = choiceIndexes(request).flatMap((index) => [
    ...[...deltas(reply)].map((delta) => chunk(index, delta, null)),
    chunk(index, {}, finishReason(reply)),
  ]);
  const last = withUsage ? [{ ...base, choices: [], usage: usageBody(usage) }] : [];
  return { frames: [...chunks, ...last, "[DONE]"].map((data) => ({ data })) };
}
