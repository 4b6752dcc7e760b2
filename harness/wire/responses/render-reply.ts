import type { JsonObject } from "../../base/json.ts";
import type { Usage } from "../../schema/vocabulary.ts";
import type { Finish, WireReply } from "../format.ts";
import type { ResponsesRequest } from "./request-schema.ts";
import type { IdMaker } from "./store.ts";

const INCOMPLETE: Partial<Record<Finish, string>> = {
  length: "max_output_tokens",
  filter: "content_filter",
};

function renderOutput(
  { text, refusal, reasoning, calls }: WireReply,
  id: IdMaker,
  status: string,
  { store, include }: ResponsesRequest,
): JsonObject[] {
  const content = [
    text !== null && { type: "output_text", annotations: [], logprobs: [], text },
    refusal !== undefined && { type: "refusal", refusal },
  ].filter(Boolean);
  // Reasoning that is not stored can be sent back only in its encrypted form.
  const encrypted = store === false || include?.includes("reasoning.encrypted_content");
  const thought = reasoning && {
    id: id("rs"),
    type: "reasoning",
    summary: [{ type: "summary_text", text: reasoning.text }],
    encrypted_content: reasoning.signature ?? (encrypted ? id("enc") : undefined),
  };
  const said = content.length > 0 && {
    id: id("msg"),
    type: "message",
    role: "assistant",
    content,
    status,
  };
  const called = calls.map(({ id: call_id, ...call }, place) => {
    return { id: id("fc", place), type: "function_call", call_id, ...call, status };
  });
  return [thought, said, ...called].filter((item) => typeof item === "object");
}

function usageBody({ promptTokens, completionTokens }: Usage): JsonObject {
  return {
    input_tokens: promptTokens,
    input_tokens_details: { cached_tokens: 0, cache_write_tokens: 0 },
    output_tokens: completionTokens,
    output_tokens_details: { reasoning_tokens: 0 },
    total_tokens: promptTokens + completionTokens,
  };
}

/** A response repeats the settings of its request, with the defaults filled in. */
function echo(request: ResponsesRequest): JsonObject {
  const tools = (request.tools ?? []).map((tool) =>
    tool.type === "other"
      ? tool.rest
      : { description: null, parameters: null, strict: true, ...tool },
  );
  return {
    model: request.model,
    instructions: request.instructions ?? null,
    previous_response_id: request.previous_response_id ?? null,
    tools,
    tool_choice: request.tool_choice ?? "auto",
    parallel_tool_calls: request.parallel_tool_calls ?? true,
    text: { ...request.text, format: request.text?.format ?? { type: "text" } },
    temperature: request.temperature ?? 1,
    top_p: request.top_p ?? 1,
    metadata: request.metadata ?? {},
    store: request.store ?? true,
  };
}

export function renderResponse(
  request: ResponsesRequest,
  reply: WireReply,
  id: IdMaker,
): JsonObject {
  const now = Math.floor(Date.now() / 1000);
  const reason = INCOMPLETE[reply.finish];
  const status = reason ? "incomplete" : "completed";
  return {
    id: id("resp"),
    object: "response",
    created_at: now,
    completed_at: reason ? null : now,
    status,
    background: false,
    error: null,
    incomplete_details: reason ? { reason } : null,
    max_output_tokens: null,
    reasoning: { effort: null, summary: null },
    service_tier: "default",
    truncation: "disabled",
    ...echo(request),
    output: renderOutput(reply, id, status, request),
    ...(reply.usage && { usage: usageBody(reply.usage) }),
  };
}
